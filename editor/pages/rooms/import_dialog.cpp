#include "model/document/message_labels.hpp"
#include "model/rooms/map_import.hpp"
#include "model/rooms/room_edits.hpp"
#include "pages/dialogs/map_names.hpp"
#include "pages/rooms/import_values.hpp"
#include "pages/rooms/rooms_page.hpp"
#include "widgets/param_control.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

using io::MapUse;

/// More would slow the frame, and could not be told apart.
constexpr int most_pieces_shown = 5000;

/// The scale, the id's prefix, the world and the type, in that order.
std::vector<ParamSpec> option_specs() {
    const Specs of_room = prototype_specs();
    std::vector<ParamSpec> specs{of_room[find_key(of_room, "width")], of_room[find_key(of_room, "id")],
                                 of_room[find_key(of_room, "world")], of_room[find_key(of_room, "type")]};
    specs[0].key = "units_per_tile";
    specs[0].label = "Units per tile";
    specs[0].help = "A tile's width, in the units that the jump is given in.";
    specs[0].limits = io::units_per_tile_limits;
    specs[0].slider = {one / 4, 4 * one};
    specs[0].initial.number = one;
    specs[1].key = "prefix";
    specs[1].label = "Id prefix";
    specs[1].limits.min = 0;
    specs[1].initial = {};
    specs[1].help = "Goes before each id. A room whose id is there already gets the new geometry, and keeps its tags.";
    specs[2].label = "New rooms' world";
    specs[3].label = "New rooms' type";
    return specs;
}

class ImportDialog {
public:
    ImportDialog(Session& session, std::shared_ptr<MapImport> import)
        : session_(session), import_(std::move(import)), specs_(option_specs()) {
        import_->set_options(import_->options(), session_.tasks());
    }

    bool operator()(Ui& ui) {
        Dialog dialog(ui, "import", "Import rooms from " + io::path_text(import_->path().filename()), 1040);
        if (!dialog) return true;
        follow_preview();
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(160), ui.px(200), ui.px(560));
        ImGui::BeginChild("choices", {std::min(ui.px(360), width_left() * 0.45F), height});
        draw_choices(ui, height);
        ImGui::EndChild();
        ImGui::SameLine(0, ui.px(16));
        ImGui::BeginChild("preview", {0, height});
        draw_preview(ui, height);
        ImGui::EndChild();

        const std::string verb = room_count() > 0 ? text("Import {} room{s}", room_count()) : "Import";
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"}, {"confirm", verb, Look::Primary, import_->ready()}});
        if (answer == "confirm") session_.imports().finish(*import_);
        return answer.empty();
    }

private:
    int room_count() const { return preview_ ? count_of(preview_->checks) : 0; }
    const io::ImportedRoom& record() const { return preview_->import->rooms[shown_]; }
    const Prototype& room(int index) const {
        return preview_->import->library[preview_->import->rooms[index].position];
    }

    void follow_preview() {
        if (std::exchange(preview_, import_->preview()) != import_->preview()) scene_.reset();
        shown_ = std::clamp(shown_, 0, std::max(0, room_count() - 1));
    }

    void draw_use(Ui& ui, int index, float list_width) {
        std::optional<io::ImportOptions> changed = draw_use_list(
            ui, import_->map().names[index].key, import_->inherited_use(index), import_->options(), list_width);
        if (changed) import_->set_options(std::move(*changed), session_.tasks());
    }

    void draw_choices(Ui& ui, float height) {
        const io::MapFile& map = import_->map();
        const bool has_tiles = !map.tileset_names.empty();
        const bool has_shapes = std::ranges::any_of(map.shapes, &io::MapShapes::are_a_tiles);
        const auto rows_below = static_cast<float>(4 + (has_tiles ? 1 : 0) + (has_shapes ? 1 : 0));
        const float for_names = height - rows_below * ImGui::GetFrameHeightWithSpacing() - ui.px(has_shapes ? 44 : 38);
        // The names are what matters most, so in a low window it is the options under them that scroll.
        hovered_name_ = draw_map_names(
            ui, map, std::max(for_names - name_values_height(import_->options()), std::round(height * 0.5F)),
            [&](int name, float width) { draw_use(ui, name, width); });
        ImGui::BeginChild("values");
        if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
        ui.name_area("values", Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())));
        io::ImportOptions options = import_->options();
        bool changed = draw_name_values(ui, options);
        if (has_shapes) {
            const float width = row_label(ui, "Tile shapes");
            ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
            if (checkbox(ui, "import.tile_shapes", options.uses_tile_shapes ? "On" : "Off", options.uses_tile_shapes,
                         width)) {
                options.uses_tile_shapes = !options.uses_tile_shapes;
                changed = true;
            }
            tooltip(ui, "Tiles collide as the shapes that are drawn on them do, and not as whole cells.");
        }
        if (changed) import_->set_options(std::move(options), session_.tasks());
        if (has_tiles) draw_tile_ids(ui);
        draw_options(ui);
        ImGui::EndChild();
    }

    void draw_tile_ids(Ui& ui) {
        const std::vector<std::string>& tilesets = import_->map().tileset_names;
        const std::string hint = text("{}:20-31", tilesets.front());
        const float width = row_label(ui, "Add tiles by id");
        const std::optional<std::string> typed = text_field(ui, "import.tile_ids", "", width, hint.c_str());
        tooltip(ui,
                text("Type a tileset and the id that Tiled or LDtk shows, or a range of ids, to add those tiles to the "
                     "list. Tilesets: {}.",
                     joined(tilesets)));
        if (!typed || trimmed(*typed).empty()) return;
        const Status named = import_->name_tiles(*typed, session_.tasks());
        tile_id_error_ = named ? "" : named.error().message;
    }

    void draw_options(Ui& ui) {
        io::ImportOptions options = import_->options();
        Values values(specs_.size());
        values[0].number = options.units_per_tile;
        values[1].text = options.id_prefix;
        values[2].text = options.world;
        values[3].number = static_cast<int>(options.type);
        bool changed = false;
        for (const int position : {0, 2, 3, 1})
            changed = param_row(ui, specs_, position, values, initial_values(specs_)) || changed;
        if (!changed) return;
        options.units_per_tile = static_cast<Milli>(values[0].number);
        options.id_prefix = values[1].text;
        options.world = values[2].text;
        options.type = static_cast<RoomType>(values[3].number);
        import_->set_options(std::move(options), session_.tasks());
    }

    /// Things with no use are faint, and those of the name under the pointer are lit.
    void paint_map(const Ui& ui) const {
        const io::MapFile& map = import_->map();
        int painted = 0;
        for (const io::MapPiece& piece : map.levels[record().level].pieces) {
            const std::vector<std::int32_t>& names = map.sorts[piece.sort].names;
            const bool lit = std::find(names.begin(), names.end(), hovered_name_) != names.end();
            if (hovered_name_ >= 0 ? !lit : io::use_of(map, map.sorts[piece.sort], import_->options()).has_value())
                continue;
            if (++painted > most_pieces_shown) return;
            const Rect area = record().frame.to_room(piece.area);
            const Box box = canvas_->camera().to_screen(Rect{area.x, -area.end_y(), area.width, area.height});
            fill_box(area.empty() ? box.grown(ui.px(3)) : box,
                     lit ? palette::loot.faded(0.7F) : palette::muted.faded(0.08F));
        }
    }

    void draw_room(Ui& ui, float height) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::canvas));
        ImGui::BeginChild("room", {0, height}, {}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleColor();
        const Box area = Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize()));
        ui.name_area("import.preview", area);
        if (canvas_->interact(ui, area).clicked && placing_) {
            const Point at = canvas_->camera().to_world(pointer());
            const Point feet = free_place_at(room(shown_), {at.x, -at.y});
            import_->place_door(record().level, placing_ == MapUse::Entry, feet, session_.tasks());
            placing_.reset();
        }
        if (!scene_) {
            const auto trace = std::make_shared<Trace>();
            run::trace_room(*trace, room(shown_), preview_->checks[shown_], import_->options().movement);
            scene_ = std::make_shared<view::Scene>(trace);
            canvas_->fit(ui, trace->bounds());
        }
        view::View view;
        view.layers = ~layer_set(find_key(run::generator().layers, "arcs"));
        if (import_->has_ground()) canvas_->paint(ui, *scene_, view);
        paint_map(ui);
        ImGui::EndChild();
    }

    void draw_door_buttons(Ui& ui) {
        const io::ImportOptions& options = import_->options();
        const std::int32_t level = record().level;
        const bool is_placed = options.entries.contains(level) || options.exits.contains(level);
        for (const MapUse door : {MapUse::Entry, MapUse::Exit}) {
            const char* name = door == MapUse::Entry ? "entry" : "exit";
            const ButtonStyle style{.look = placing_ == door ? Look::Primary : Look::Plain,
                                    .enabled = import_->has_ground()};
            if (button(ui, text("import.place_{}", name), text("Place the {}", name), style))
                placing_ = placing_ == door ? std::nullopt : std::optional(door);
            ImGui::SameLine();
        }
        if (button(ui, "import.reset_doors", "Reset both", {.enabled = is_placed})) {
            for (const bool is_entry : {true, false})
                import_->place_door(level, is_entry, std::nullopt, session_.tasks());
        }
        tooltip(ui, "Go back to the map's marks, or to a guess.");
        // Escape ends the placing first, and only then the dialog.
        if (placing_ && std::exchange(ui.escape_pressed, false)) placing_.reset();
        if (!placing_) return;
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        label(ui, "Click where it stands.", palette::warning);
    }

    void draw_notes(Ui& ui) const {
        ImGui::BeginChild("notes");
        if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
        int row = 0;
        // What was lost from the map comes before the room's warnings, which can be mended later.
        for (const bool errors : {true, false}) {
            for (const std::vector<Problem>* problems :
                 {&preview_->import->notes, &record().notes, &preview_->checks[shown_].problems}) {
                for (Problem problem : *problems) {
                    if ((problem.severity == Severity::Error) != errors) continue;
                    const WithId id(row++);
                    problem.remedy = without_flags(std::move(problem.remedy));
                    problem_row(ui, with_labels(problem, run::generator()));
                    ui.name_item("note." + problem.rule);
                }
            }
        }
        ImGui::EndChild();
    }

    void draw_preview(Ui& ui, float height) {
        if (!tile_id_error_.empty()) {
            paragraph(ui, tile_id_error_, palette::error);
            ui.name_item("import.tile_id_error");
        }
        if (!preview_) return;
        if (!preview_->import) {
            paragraph(ui, title_of(preview_->import.error().message), palette::error);
            return;
        }
        std::vector<std::string> titles;
        titles.reserve(room_count());
        for (int index = 0; index < room_count(); ++index) {
            titles.push_back(
                text("{} of {}:  {}  ·  {}  ·  {}", index + 1, room_count(), room(index).id,
                     preview_->import->rooms[index].is_new ? "new" : "replaces its older import",
                     preview_->checks[index].usable() ? "can be crossed" : run::verdict_text(preview_->checks[index])));
        }
        if (const std::optional<int> chosen = dropdown(ui, "import.room", titles, shown_, width_left())) {
            shown_ = *chosen;
            scene_.reset();
        }
        draw_room(ui, height * 0.6F);
        draw_door_buttons(ui);
        if (import_->has_ground()) {
            draw_notes(ui);
        } else {
            paragraph(ui, "Choose Solid for the names that the player stands on.", palette::warning);
        }
    }

    Session& session_;
    std::shared_ptr<MapImport> import_;
    std::vector<ParamSpec> specs_;
    std::shared_ptr<const MapImport::Preview> preview_;
    // Shared only because a DialogFunction must be copyable.
    std::shared_ptr<Canvas> canvas_ = std::make_shared<Canvas>();
    std::shared_ptr<view::Scene> scene_;
    int shown_ = 0;
    int hovered_name_ = -1;
    std::optional<MapUse> placing_;  ///< The door that the next click in the preview places.
    std::string tile_id_error_;
};

}  // namespace

DialogFunction import_dialog(Session& session, std::shared_ptr<MapImport> import) {
    return ImportDialog(session, std::move(import));
}

}  // namespace stagesmith::editor
