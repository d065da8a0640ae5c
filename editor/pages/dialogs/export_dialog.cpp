#include "pages/dialogs/dialogs.hpp"
#include "widgets/param_control.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

using Needs = io::ExportFormat::Needs;

constexpr std::size_t formats_in_a_row = 4;

class ExportDialog {
public:
    ExportDialog(Session& session, Dialogs& dialogs)
        : session_(session), workspace_(session.workspace()), dialogs_(dialogs) {
        const Generator& generator = workspace_.generator();
        if (!workspace_.playback.finished()) picture_.stage = workspace_.playback.stage();
        picture_.page = workspace_.page();
        has_grid_ = !workspace_.shown() || workspace_.shown()->level->grid_view();
        ParamSpec& scale = scale_spec_.emplace_back();
        scale.key = "cell_size";
        scale.label = "Cell size";
        scale.help = "Pixels to a cell or a world unit.";
        scale.unit = "px";
        scale.kind = ParamKind::Decimal;
        scale.limits = {1, 512 * one};
        scale.initial.number = view::default_pixels_per_unit(bounds(), generator);
        const Milli usual = std::max(generator.pixels_per_unit, scale.initial.number);
        scale.limits.max = std::max(scale.limits.max, usual);
        scale.slider = {usual / 8, std::min(usual, scale.limits.max / 8) * 8};
        scale_ = initial_values(scale_spec_);
    }

    bool operator()(Ui& ui) {
        Dialog dialog(ui, "export", "Export", 500);
        if (!dialog) return true;
        const std::vector<io::ExportFormat>& formats = io::export_formats();
        const float width = std::floor((width_left() + ui.px(3)) / formats_in_a_row - ui.px(3));
        for (std::size_t i = 0; i < formats.size(); ++i) {
            if (i % formats_in_a_row > 0) ImGui::SameLine(0, ui.px(3));
            if (button(ui, "format." + formats[i].key, formats[i].label,
                       {i == format_ ? Look::Primary : Look::Plain, width}))
                format_ = i;
        }
        const io::ExportFormat& format = formats[format_];
        paragraph(ui, format.help, palette::muted);

        for (const std::string& key : format.options)
            param_row(ui, io::engine_specs(), find_key(io::engine_specs(), key), engine_,
                      initial_values(io::engine_specs()));
        std::string obstacle = format.needs == Needs::Trace ? draw_picture_options(ui) : "";
        const Problem* error =
            workspace_.latest() && !workspace_.busy() ? workspace_.latest()->report().first_error() : nullptr;
        if (format.needs_grid && !has_grid_)
            obstacle = "This format takes only a dungeon or a flow. For a map of this level, choose Tiled.";
        if (error) obstacle = "These settings give no level, so there is nothing to export. " + error->sentences();
        if (!obstacle.empty()) paragraph(ui, obstacle, palette::error);
        if (obstacle.empty() && format.needs != Needs::Preset) warn_of_unused_edits(ui);

        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"choose", "Choose a file…", Look::Primary, obstacle.empty()}});
        if (answer == "choose") choose_file(format);
        return answer.empty();
    }

private:
    Rect bounds() const { return workspace_.scene() ? workspace_.scene()->trace().bounds() : Rect{}; }

    void warn_of_unused_edits(Ui& ui) const {
        if (!workspace_.latest()) return;
        const auto unused = std::ranges::count(workspace_.latest()->report().problems, "edit-unused", &Problem::rule);
        if (unused == 0) return;
        paragraph(
            ui,
            "Some of your hand edits do not apply to this level, so it is exported without them. Problems lists them.",
            palette::warning);
        ui.name_item("export.unused_edits");
    }

    /// Returns why the picture cannot be made, if it cannot.
    std::string draw_picture_options(Ui& ui) {
        const Generator& generator = workspace_.generator();
        gap(ui, 8);
        std::vector<std::string> stages{"The finished level"};
        for (const StageSpec& stage : generator.stages) stages.push_back("After " + stage.label);
        const float width = row_label(ui, "Stage");
        if (const std::optional<int> chosen =
                dropdown(ui, "export.stage", stages, picture_.stage.value_or(-1) + 1, width)) {
            picture_.stage = *chosen > 0 ? std::optional(*chosen - 1) : std::nullopt;
        }
        if (workspace_.page_count() > 1) {
            std::vector<std::string> pages;
            pages.reserve(workspace_.page_count());
            for (int page = 0; page < workspace_.page_count(); ++page) pages.push_back(text("{}", page));
            row_label(ui, title_of(generator.page_noun));
            picture_.page = dropdown(ui, "export.page", pages, picture_.page, width).value_or(picture_.page);
        }
        param_row(ui, scale_spec_, 0, scale_, initial_values(scale_spec_));
        picture_.pixels_per_unit = scale_[0].number;
        picture_.layers = workspace_.layers | (picture_.stage ? generator.stages[*picture_.stage].explained_by : 0);
        row_label(ui, "Legend");
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
        if (checkbox(ui, "export.legend", "Add a key beside the level", picture_.legend))
            picture_.legend = !picture_.legend;

        const Result<Point> size = view::picture_size(bounds(), generator, picture_);
        if (!size) return title_of(size.error().message) + ".";
        paragraph(ui, text("{} × {} pixels, with the layers that are ticked.", grouped(size->x), grouped(size->y)),
                  palette::muted);
        return "";
    }

    void choose_file(const io::ExportFormat& format) {
        const Preset& preset = workspace_.document.preset();
        // Several formats with options share an extension.
        const bool names_format = !format.options.empty() && text(".{}", format.key) != format.extension;
        const std::string stem =
            format.needs == Needs::Preset
                ? io::file_stem(preset.name)
                : text("{}-{}{}", io::file_stem(preset.name), preset.seed, names_format ? text("-{}", format.key) : "");
        const auto write = [&session = session_, &format, picture = picture_,
                            engine =
                                from_values<io::EngineOptions>(io::engine_specs(), engine_)](const io::Path& path) {
            // The browser adds the format's extension to a name that lacks it.
            const std::string typed = io::extension_of(path.stem());
            for (const io::ExportFormat& other : io::export_formats()) {
                if (other.extension != typed || typed == format.extension) continue;
                session.messages().fail({text(
                    "Nothing was exported. A name that ends in {} is for {}, and the format that you chose is {}.",
                    typed, other.label, format.label)});
                return;
            }
            session.exports().choices.folder = path.parent_path();
            session.exports().export_to(path, format, picture, engine);
        };
        if (const io::Path& last = session_.exports().choices.folder; !last.empty()) session_.settings().folder = last;
        dialogs_.open(file_browser({FileRequest::Purpose::Save,
                                    "Export: " + format.label,
                                    "Export",
                                    {format.extension},
                                    stem + format.extension,
                                    write},
                                   session_.settings()));
    }

    Session& session_;
    Workspace& workspace_;
    bool has_grid_ = true;
    Dialogs& dialogs_;
    std::size_t& format_ = session_.exports().choices.format;
    view::PictureOptions picture_;
    std::vector<ParamSpec> scale_spec_;
    Values scale_;
    Values& engine_ = session_.exports().choices.engine;
};

}  // namespace

DialogFunction export_dialog(Session& session, Dialogs& dialogs) {
    return ExportDialog(session, dialogs);
}

}  // namespace stagesmith::editor
