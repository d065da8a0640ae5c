#include "model/files/folder.hpp"
#include "pages/dialogs/dialogs.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::editor {
namespace {

namespace fs = std::filesystem;
using Purpose = FileRequest::Purpose;

std::string size_text(std::uintmax_t bytes) {
    return bytes < 1'000'000 ? text("{} kB", (bytes + 999) / 1000)
                             : text("{} MB", Decimal{static_cast<std::int64_t>(bytes / 100'000) * 100});
}

class FileBrowser {
public:
    FileBrowser(FileRequest request, Settings& settings)
        : request_(std::move(request)),
          last_folder_(request_.own_folder ? *request_.own_folder : settings.folder),
          name_(request_.name) {
        std::error_code ignored;
        const io::Path& first = last_folder_.empty() ? settings.folder : last_folder_;
        enter(is_folder(first) ? first : fs::current_path(ignored));
    }

    bool operator()(Ui& ui) {
        if (new_folder_) {
            draw_folder_prompt(ui);
        } else if (replacing_.empty()) {
            draw_browser(ui);
        } else {
            draw_overwrite_prompt(ui);
        }
        return open_;
    }

private:
    void enter(io::Path folder) {
        if (!folder.has_filename()) folder = folder.parent_path();
        Result<std::vector<FolderEntry>> entries =
            list_folder(folder, all_files_ ? std::vector<std::string>() : request_.extensions);
        error_text_ = entries ? "" : entries.error().message;
        if (!entries) return;
        if (folder != folder_) filter_.clear();
        folder_ = std::move(folder);
        entries_ = std::move(*entries);
    }

    void finish(const io::Path& path) {
        last_folder_ = path.parent_path();
        open_ = false;
        request_.chosen(path);
    }

    void confirm() {
        io::Path path = resolve_typed_path(folder_, name_);
        focus_name_ = true;
        const std::vector<std::string>& wanted = request_.extensions;
        const bool lacks_extension =
            !wanted.empty() && std::find(wanted.begin(), wanted.end(), io::extension_of(path)) == wanted.end();
        if (request_.purpose != Purpose::Folder && is_folder(path)) {
            name_ = request_.name;
            enter(path);
            return;
        }
        if (lacks_extension && (request_.purpose == Purpose::Save || !is_there(path))) path += wanted.front();
        if (!is_folder(path.parent_path())) {
            error_text_ = text("There is no folder {}.", io::path_text(path.parent_path()));
        } else if (request_.purpose == Purpose::Open && !is_there(path)) {
            error_text_ = text("There is no file {} here.", io::path_text(path.filename()));
        } else if (request_.purpose == Purpose::Save && is_there(path)) {
            replacing_ = path;
        } else {
            finish(path);
        }
    }

    void draw_drives(Ui& ui) {
        const std::string current = io::path_text(folder_.root_name());
        if (!begin_dropdown(ui, "files.drive", current, ui.px(64))) return;
        for (const std::string& drive : drives()) {
            if (list_item(ui, drive, same_name(drive, current))) enter(resolve_typed_path(folder_, drive));
        }
        end_dropdown();
    }

    void draw_location(Ui& ui) {
        if (icon_button(ui, "files.up", icon::up, "The folder above", {.enabled = folder_.has_relative_path()}))
            enter(folder_.parent_path());
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "files.home", "Home")) enter(home_folder());
        if (request_.purpose != Purpose::Open) {
            ImGui::SameLine(0, ui.px(3));
            if (button(ui, "files.new_folder", "New folder…")) {
                new_folder_ = "";
                error_text_.clear();
                focus_name_ = true;
            }
        }
        if (has_drives_) {
            ImGui::SameLine(0, ui.px(3));
            draw_drives(ui);
        }
        ImGui::SameLine();
        if (const auto typed = text_field(ui, "files.folder", io::path_text(folder_), width_left() - ui.px(138)))
            enter(resolve_typed_path(folder_, *typed));
        ImGui::SameLine();
        live_text_field(ui, "files.filter", filter_, width_left(), "Filter");
    }

    void draw_entry(Ui& ui, const FolderEntry& entry, std::optional<FolderEntry>& opened) {
        const WithId id(entry.name);
        const bool pressed =
            ImGui::Selectable("##entry", entry.name == name_,
                              ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups);
        ui.name_item("file." + entry.name);
        Box row = last_item_box();
        draw_text(ui, cut_left(row, ui.px(30)), entry.is_folder ? icon::folder : icon::file,
                  entry.is_folder ? palette::accent : palette::muted, Align::Centre);
        cut_right(row, ui.px(8));
        if (!entry.is_folder)
            draw_text(ui, cut_right(row, ui.px(80)), size_text(entry.bytes), palette::muted, Align::Right);
        draw_text(ui, row, entry.name, palette::text);
        if (pressed && (!entry.is_folder || request_.purpose != Purpose::Save)) name_ = entry.name;
        if (pressed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = entry;
    }

    void draw_entries(Ui& ui) {
        std::vector<const FolderEntry*> shown;
        for (const FolderEntry& entry : entries_) {
            const bool wanted = entry.is_folder || request_.purpose != Purpose::Folder;
            if (wanted && io::folded(entry.name).find(io::folded(filter_)) != std::string::npos)
                shown.push_back(&entry);
        }
        std::optional<FolderEntry> opened;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::canvas));
        ImGui::BeginChild("entries", {0, std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(260), ui.px(80), ui.px(320))},
                          compat::child_with_border);
        if (shown.empty()) label(ui, "Nothing here matches.", palette::muted);
        ImGuiListClipper clipper;
        clipper.Begin(count_of(shown));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_entry(ui, *shown[i], opened);
        }
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (opened && opened->is_folder) {
            if (name_ == opened->name) name_ = request_.name;
            enter(folder_ / io::path_of(opened->name));
        } else if (opened) {
            confirm();
        }
    }

    void draw_browser(Ui& ui) {
        Dialog dialog(ui, "files", request_.title, 680);
        if (!dialog) return;
        draw_location(ui);
        draw_entries(ui);
        const bool for_folder = request_.purpose == Purpose::Folder;
        if (!new_folder_ && std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
        const bool entered = live_text_field(ui, "files.name", name_, width_left() - (for_folder ? 0 : ui.px(188)),
                                             for_folder ? "A new folder's name, or nothing for this one" : "File name");
        if (!for_folder) {
            ImGui::SameLine();
            const std::vector<std::string> kinds{joined(request_.extensions), "All files"};
            if (const std::optional<int> kind = dropdown(ui, "files.kind", kinds, all_files_ ? 1 : 0, width_left())) {
                all_files_ = *kind == 1;
                enter(folder_);
            }
        }
        if (!error_text_.empty()) paragraph(ui, error_text_, palette::error);
        const bool ready = for_folder || !trimmed(name_).empty();
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"confirm", request_.verb, Look::Primary, ready}});
        if (answer == "cancel") open_ = false;
        if (answer == "confirm" || (entered && ready)) confirm();
    }

    void draw_folder_prompt(Ui& ui) {
        Dialog dialog(ui, "folder", "New folder", 440);
        if (!dialog) return;
        paragraph(ui, "In " + io::path_text(folder_), palette::muted);
        if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
        const bool entered = live_text_field(ui, "folder.name", *new_folder_, width_left(), "Its name");
        if (!error_text_.empty()) paragraph(ui, error_text_, palette::error);
        const std::string_view answer = dialog.buttons({{"cancel", "Cancel"}, {"make", "Make it", Look::Primary}});
        if (answer.empty() && !entered) return;
        focus_name_ = true;
        const Result<io::Path> made = answer == "cancel" ? folder_ : make_folder(folder_, *new_folder_);
        if (made) {
            new_folder_.reset();
            enter(*made);
        } else {
            error_text_ = made.error().message;
        }
    }

    void draw_overwrite_prompt(Ui& ui) {
        Dialog dialog(ui, "overwrite", "Replace the file?", 440);
        if (!dialog) return;
        paragraph(ui, text("{} is already in {}.", io::path_text(replacing_.filename()),
                           io::path_text(replacing_.parent_path())));
        const std::string_view answer = dialog.buttons({{"cancel", "Cancel"}, {"replace", "Replace", Look::Primary}});
        if (answer == "replace") finish(replacing_);
        if (!answer.empty()) replacing_.clear();
    }

    FileRequest request_;
    io::Path& last_folder_;
    io::Path folder_;
    std::vector<FolderEntry> entries_;
    std::string name_;
    std::string filter_;
    std::string error_text_;
    io::Path replacing_;                     ///< Waits for the designer's yes.
    std::optional<std::string> new_folder_;  ///< Its name, while that is being typed.
    bool has_drives_ = !drives().empty();
    bool all_files_ = false;
    bool focus_name_ = true;
    bool open_ = true;
};

}  // namespace

DialogFunction file_browser(FileRequest request, Settings& settings) {
    return FileBrowser(std::move(request), settings);
}

}  // namespace stagesmith::editor
