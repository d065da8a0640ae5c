#include "canvas/template_painter.hpp"
#include "model/templates/template_map_import.hpp"
#include "pages/dialogs/map_names.hpp"
#include "pages/templates/templates_page.hpp"
#include "widgets/field_rows.hpp"

namespace stagesmith::editor {
namespace {

using io::TemplateUse;

/// More would slow the frame, and could not be told apart.
constexpr int most_pieces_lit = 5000;

struct UseOption {
    std::string title;
    std::optional<TemplateUse> use;
};

std::vector<UseOption> use_options() {
    using Kind = TemplateUse::Kind;
    std::vector<UseOption> options{{"–", std::nullopt},
                                   {"Floor", TemplateUse{Kind::Floor}},
                                   {"Wall", TemplateUse{Kind::Wall}},
                                   {"Pit", TemplateUse{Kind::Pit}},
                                   {"Door", TemplateUse{Kind::Door}},
                                   {"Leave out", TemplateUse{Kind::Ignored}}};
    const Specs specs = template_entity_specs();
    const std::vector<Choice>& types = specs.front().choices;
    for (int type = 0; type < count_of(types); ++type)
        options.push_back({types[type].label, TemplateUse{Kind::Entity, static_cast<grid::EntityType>(type)}});
    return options;
}

class TemplateImportDialog {
public:
    TemplateImportDialog(Session& session, std::shared_ptr<TemplateMapImport> import)
        : session_(session), import_(std::move(import)) {
        import_->set_options(import_->options(), session_.tasks());
    }

    bool operator()(Ui& ui) {
        Dialog dialog(ui, "import", "Import templates from " + io::path_text(import_->path().filename()), 1040);
        if (!dialog) return true;
        preview_ = import_->preview();
        const int count = preview_ ? count_of(preview_->faults) : 0;
        shown_ = std::clamp(shown_, 0, std::max(0, count - 1));
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(160), ui.px(240), ui.px(560));
        draw_choices(ui, height);
        ImGui::SameLine(0, ui.px(16));
        ImGui::BeginChild("preview", {0, height});
        if (preview_ && !preview_->import) paragraph(ui, title_of(preview_->import.error().message), palette::error);
        if (count > 0) draw_preview(ui, height);
        ImGui::EndChild();
        std::string verb = count > 0 ? text("Import {} template{s}", count) : "Import";
        if (const auto replaced =
                count > 0 ? std::ranges::count(preview_->import->templates, false, &io::ImportedTemplate::is_new) : 0;
            replaced > 0)
            verb = replaced == count ? text("Replace {} template{s}", count)
                                     : text("Import {}, and replace {}", count - replaced, replaced);
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"confirm", verb, Look::Primary, import_->ready()}});
        if (answer == "confirm") session_.imports().finish(*import_);
        return answer.empty();
    }

private:
    void draw_choices(Ui& ui, float height) {
        io::TemplateImportOptions options = import_->options();
        const Specs specs = io::template_import_specs();
        std::vector<std::string> titles;
        titles.reserve(uses_.size());
        for (const UseOption& option : uses_) titles.push_back(option.title);
        const auto draw_use = [&](int index, float width) {
            const std::string& name = import_->map().names[index].key;
            const auto found = options.uses.find(name);
            const auto is_current = [&](const UseOption& option) { return option.use == found->second; };
            const auto current = found == options.uses.end()
                                     ? 0
                                     : static_cast<int>(std::ranges::find_if(uses_, is_current) - uses_.begin());
            const std::optional<int> chosen = dropdown(ui, "use." + name, titles, current, width);
            if (chosen) options.uses.erase(name);
            if (chosen && uses_[*chosen].use) options.uses.emplace(name, *uses_[*chosen].use);
        };
        ImGui::BeginChild("choices", {std::min(ui.px(360), width_left() * 0.45F), height});
        const float options_height = static_cast<float>(specs.size()) * ImGui::GetFrameHeightWithSpacing() + ui.px(32);
        hovered_name_ = draw_map_names(ui, import_->map(), height - options_height, draw_use);
        if (!field_rows(ui, "import", specs, options).empty() || options.uses != import_->options().uses)
            import_->set_options(std::move(options), session_.tasks());
        ImGui::EndChild();
    }

    void draw_picture(Ui& ui, const io::ImportedTemplate& record, float height) const {
        const RoomTemplate& room = preview_->import->library[record.position];
        ImGui::Dummy({width_left(), height});
        ui.name_item("import.preview");
        fill_box(last_item_box(), palette::canvas);
        view::Camera camera;
        camera.set_viewport(last_item_box());
        camera.fit(Rect::between({}, room.size()).moved(record.origin).scaled(one), ui.px(16));
        ImGui::PushClipRect(im(last_item_box().min), im(last_item_box().max), true);
        paint_template(ui, room, camera, {record.origin});
        int lit = 0;
        for (const io::MapPiece& piece : import_->map().levels[record.level].pieces) {
            const std::vector<std::int32_t>& names = import_->map().sorts[piece.sort].names;
            if (std::ranges::find(names, hovered_name_) == names.end() || ++lit > most_pieces_lit) continue;
            fill_box(camera.to_screen(piece.area).grown(piece.area.empty() ? ui.px(3) : 0), palette::loot.faded(0.7F));
        }
        ImGui::PopClipRect();
    }

    void draw_preview(Ui& ui, float height) {
        const io::TemplateImport& made = *preview_->import;
        std::vector<std::string> titles;
        for (const io::ImportedTemplate& record : made.templates) {
            const RoomTemplate& room = made.library[record.position];
            titles.push_back(
                text("{} of {}:  {}  ·  {}  ·  {}", titles.size() + 1, made.templates.size(), room.id,
                     record.is_new ? "new" : "replaces the one of this id",
                     preview_->faults[titles.size()].empty() ? flow::template_summary(room) : "cannot be used"));
        }
        shown_ = dropdown(ui, "import.template", titles, shown_, width_left()).value_or(shown_);
        draw_picture(ui, made.templates[shown_], height * 0.6F);
        ImGui::BeginChild("notes");
        if (const io::ImportedTemplate& record = made.templates[shown_]; !record.is_new) {
            problem_row(ui, {Severity::Warning, "replaces",
                             text("The library has a template called '{}' already. It gets this drawing, and keeps its "
                                  "own tags, Rotate and Mirror.",
                                  made.library[record.position].id),
                             "To keep both, give an Id prefix."});
            ui.name_item("note.replaces");
        }
        int row = 0;
        for (const std::vector<Problem>* problems :
             {&preview_->faults[shown_], &made.notes, &made.templates[shown_].notes}) {
            for (const Problem& problem : *problems) {
                const WithId id(row++);
                problem_row(ui, problem);
                ui.name_item("note." + problem.rule);
            }
        }
        ImGui::EndChild();
    }

    Session& session_;
    std::shared_ptr<TemplateMapImport> import_;
    std::shared_ptr<const TemplateMapImport::Preview> preview_;
    std::vector<UseOption> uses_ = use_options();
    int shown_ = 0;
    int hovered_name_ = -1;
};

}  // namespace

DialogFunction template_import_dialog(Session& session, std::shared_ptr<TemplateMapImport> import) {
    return TemplateImportDialog(session, std::move(import));
}

}  // namespace stagesmith::editor
