#include "model/art/tileset_draft.hpp"
#include "pages/art/art.hpp"
#include "pages/art/sheet_view.hpp"
#include "widgets/field_rows.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

using view::TileSheet;

constexpr int slots_in_a_row = 16;
/// More outlines than this would hide the picture, and slow the frame.
constexpr std::int32_t most_tiles_outlined = 4096;

/// A small plan of the cell and its neighbours, in which walls are coloured.
void paint_slot_plan(const TileSheet& sheet, std::int32_t slot, Box area) {
    constexpr std::array<Vec, 9> places{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 1}}};
    const bool has_corners_alone = sheet.kind == TileSheet::Kind::Corners;
    const float side = area.width() / 3;
    fill_box(area.grown(1), palette::canvas);
    for (int bit = 0; slot != TileSheet::floor_slot && bit < 9; ++bit) {
        if (bit == 8 ? has_corners_alone : (slot >> bit & 1) == 0) continue;
        const Vec corner = places[bit] * (has_corners_alone ? 0.75F * side : side);
        fill_box(Box::at(area.min + corner, Vec{side, side} * (has_corners_alone ? 1.5F : 1)), palette::good);
    }
}

bool has_floor(const TileSheet& sheet) {
    const std::optional<std::int32_t> tile = sheet.tile_for(TileSheet::floor_slot);
    const Rect area = tile ? sheet.area_of(*tile) : Rect{};
    for (std::int32_t y = area.y; y < area.end_y(); ++y) {
        if (std::ranges::any_of(std::span(sheet.image->row(y) + area.x, area.width), &Colour::alpha)) return true;
    }
    return false;
}

class TilesetDialog {
public:
    TilesetDialog(Session& session, Dialogs& dialogs, int theme)
        : session_(session),
          dialogs_(dialogs),
          draft_(session.document().preset(), themes_param(session.workspace().generator())) {
        draft_.current = theme;
    }

    /// The browser lies over this dialog, so it ends first.
    void ask_for_file() {
        browse_for_art(session_, dialogs_, "Choose a tileset: a PNG, or a Tiled tileset with a terrain",
                       {".png", ".tsx", ".tsj", ".json"},
                       [this](std::string path) { draft_.use_file(std::move(path)); });
    }

    bool draw(Ui& ui) {
        Dialog dialog(ui, "tilesets", "Tilesets", 1040);
        if (!dialog) return true;
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(160), ui.px(200), ui.px(560));
        ImGui::BeginChild("choices", {std::min(ui.px(400), width_left() * 0.42F), height});
        draw_choices(ui);
        ImGui::EndChild();
        ImGui::SameLine(0, ui.px(16));
        ImGui::BeginChild("preview", {0, height});
        draw_preview(ui, height);
        ImGui::EndChild();
        const std::string_view answer =
            dialog.buttons({{"cancel", "Cancel"},
                            {"confirm", "Use these tiles", Look::Primary, static_cast<bool>(draft_.check_all())}});
        if (answer == "confirm") draft_.apply(session_.workspace());
        if (std::exchange(wants_file_, false)) ask_for_file();
        return answer.empty();
    }

private:
    void draw_terrains(Ui& ui) {
        grid::Theme& theme = draft_.theme();
        if (!draft_.sheet()) {
            field_rows(ui, "tileset", draft_.columns(), theme, {"terrain"});
            return;
        }
        std::vector<std::string> names = draft_.sheet()->terrains;
        names.insert(names.begin(), "Automatic");
        const auto found = std::ranges::find(names, theme.terrain);
        const float width = field_label(ui, draft_.columns()[find_key(draft_.columns(), "terrain")]);
        if (const auto chosen = dropdown(ui, "tileset.terrain", names,
                                         found == names.end() ? 0 : static_cast<int>(found - names.begin()), width))
            theme = {theme.name, theme.weight, theme.tileset, {}, 0, 0, 0, 0, *chosen > 0 ? names[*chosen] : ""};
    }

    void draw_other_themes(Ui& ui) {
        const auto with_these_tiles = [this](const grid::Theme& other) {
            grid::Theme copy = draft_.theme();
            copy.name = other.name;
            copy.weight = other.weight;
            return copy;
        };
        const auto differing = std::ranges::count_if(
            draft_.themes, [&](const grid::Theme& other) { return with_these_tiles(other) != other; });
        if (button(ui, "tileset.for_all",
                   differing > 0 ? text("Use for {} more theme{s}", differing) : "Every theme has these tiles",
                   {.width = width_left(), .enabled = differing > 0}))
            std::ranges::transform(draft_.themes, draft_.themes.begin(), with_these_tiles);
    }

    void draw_choices(Ui& ui) {
        std::vector<std::string> names;
        names.reserve(draft_.themes.size());
        for (const grid::Theme& theme : draft_.themes) names.push_back(theme.name);
        float width = row_label(ui, "Theme");
        draft_.current = dropdown(ui, "tileset.theme", names, draft_.current, width).value_or(draft_.current);
        tooltip(ui, "Each of the level's themes has its own tileset.");

        grid::Theme& theme = draft_.theme();
        const ParamSpec& spec = draft_.columns()[find_key(draft_.columns(), "tileset")];
        Value name{.text = theme.tileset};
        width = field_label(ui, spec);
        wants_file_ = name_control(ui, "tileset.file", spec, spec.choices, name, width);
        if (name.text != theme.tileset) draft_.use_file(name.text);
        if (io::is_built_in_tileset(theme.tileset)) {
            wants_file_ = button(ui, "tileset.browse", "Choose your own file…", {.width = width_left()}) || wants_file_;
            paragraph(ui, "On the right are its sheet of tiles, the tile for each shape of wall, and a sample level.",
                      palette::muted);
            return;
        }
        const grid::TileLayout layout = theme.layout;
        if (io::is_tiled_tileset(theme.tileset)) {
            draw_terrains(ui);
        } else {
            field_rows(ui, "tileset", draft_.columns(), theme,
                       {"layout", "tile_pixels", "margin", "spacing", "first_tile"});
        }
        // Another layout may not have the masks that were remapped.
        if (theme.layout != layout) theme.remap.clear();
        if (names.size() > 1) draw_other_themes(ui);
        const std::size_t remapped = split(theme.remap, ',').size();
        if (button(ui, "tileset.reset",
                   remapped > 0 ? text("Reset {} remapped tile{s}", remapped) : "No remapped tiles",
                   {.width = width_left(), .enabled = remapped > 0}))
            theme.remap.clear();
        if (draft_.sheet()) draw_sheet_facts(ui, *draft_.sheet());
    }

    void draw_sheet_facts(Ui& ui, const TileSheet& sheet) {
        gap(ui, 8);
        const std::vector<Choice>& layouts = draft_.columns()[find_key(draft_.columns(), "layout")].choices;
        const std::string layout =
            sheet.terrains.empty() ? layouts[static_cast<int>(sheet.layout)].label : "A Tiled terrain";
        paragraph(ui, text("{}, of {} pixels.", layout, sheet.tile_size), palette::good);
        if (draft_.theme().layout == grid::TileLayout::Auto && sheet.image->width() == sheet.image->height() &&
            sheet.terrains.empty())
            paragraph(ui, "Several layouts are square. If the sample looks wrong, try another.", palette::muted);
        const auto missing = std::ranges::count_if(sheet.slots(), [&](std::int32_t slot) {
            return slot != TileSheet::floor_slot && !sheet.tiles.contains(slot);
        });
        if (missing > 0)
            paragraph(ui, text("{} shape{s} with no tile will take the most alike.", missing), palette::warning);
        if (!has_floor(sheet))
            paragraph(ui, "The floor has no tile, so it is a plain colour. Click Floor, and then its tile.",
                      palette::warning);
        paragraph(ui,
                  "To remap: click a shape, or a cell of the sample, and then its tile in your sheet. The first shape "
                  "is the floor.",
                  palette::muted);
    }

    void draw_sheet(Ui& ui, float height) {
        const SheetView view(ui, "tileset.sheet", sheet_view_, draft_.picture(), {0, height});
        if (!draft_.sheet()) return;
        const TileSheet& sheet = *draft_.sheet();
        const std::int32_t count = sheet.columns() * sheet.rows();
        for (std::int32_t tile = 0; count <= most_tiles_outlined && tile < count; ++tile)
            view.outline(sheet.area_of(tile), palette::text.faded(0.18F), 1);
        if (const std::optional<std::int32_t> tile = sheet.tile_for(slot_))
            view.outline(sheet.area_of(*tile), palette::accent, 2.5F);
        const std::optional<std::int32_t> hovered =
            view.input.hovered ? sheet.tile_at(view.pixel_at(pointer())) : std::nullopt;
        if (!hovered || io::is_built_in_tileset(draft_.theme().tileset)) return;
        view.outline(sheet.area_of(*hovered), palette::text, 1.5F);
        tooltip(ui, text("Tile {}. Click to use it for the selected shape.", *hovered));
        if (view.input.clicked) draft_.theme().remap = view::with_remapped(draft_.theme().remap, slot_, hovered);
    }

    void draw_slots(Ui& ui, const TileSheet& sheet, float side) {
        const std::vector<std::int32_t> slots = sheet.slots();
        if (std::ranges::find(slots, slot_) == slots.end()) slot_ = TileSheet::floor_slot;
        for (int i = 0; i < count_of(slots); ++i) {
            const WithId id(i);
            if (i % slots_in_a_row > 0) ImGui::SameLine(0, ui.px(3));
            if (ImGui::InvisibleButton("slot", {side, side})) slot_ = slots[i];
            const bool is_floor = slots[i] == TileSheet::floor_slot;
            ui.name_item(is_floor ? "slot.floor" : text("slot.{}", slots[i]));
            const Box box = last_item_box();
            fill_box(box, palette::control);
            if (const std::optional<std::int32_t> tile = sheet.tile_for(slots[i]))
                paint_image_part(ui, sheet.image, sheet.area_of(*tile), box);
            const float plan = 3 * std::round(side / 9);
            if (!is_floor) paint_slot_plan(sheet, slots[i], Box::at(box.max - Vec{plan, plan}, {plan, plan}));
            if (is_floor) {
                const WithFont small(ui, Font::Small);
                draw_text(ui, box.grown(ui.px(4)), "Floor", palette::text, Align::Centre);
            }
            if (slots[i] == slot_) outline_box(box, palette::accent, 0, ui.px(2.5F));
            tooltip(ui, is_floor ? "The floor, which also lies under the walls."
                                 : text("Mask {}. The plan in its corner shows which neighbours are walls.", slots[i]));
        }
    }

    void draw_sample(Ui& ui, float height) {
        const TilesetDraft::Sample& sample = draft_.sample();
        const bool clicked = ImGui::InvisibleButton("sample", {std::max(1.F, width_left()), std::max(1.F, height)});
        const Box box = fitted_box(sample.slots.bounds().end(), last_item_box());
        ui.name_area("tileset.sample", box);
        paint_image_part(ui, sample.image, sample.image->bounds(), box);
        const float side = box.width() / static_cast<float>(sample.slots.width());
        for (std::int32_t index = 0; index < count_of(sample.slots.cells()); ++index) {
            const Point cell = sample.slots.point(index);
            const Box area =
                Box::at(box.min + Vec{static_cast<float>(cell.x), static_cast<float>(cell.y)} * side, {side, side});
            if (clicked && area.contains(pointer())) slot_ = sample.slots[index];
            if (sample.slots[index] == slot_ && slot_ != TileSheet::floor_slot)
                outline_box(area, palette::accent, 0, ui.px(1.5F));
        }
    }

    void draw_preview(Ui& ui, float height) {
        const Status usable = draft_.sheet() ? draft_.check_all() : draft_.sheet().error();
        if (!usable) {
            paragraph(ui, usable.error().message + ".", palette::error);
            ui.name_item("tileset.error");
        }
        const float side = std::floor((width_left() + ui.px(3)) / slots_in_a_row - ui.px(3));
        const float rest = height - ImGui::GetCursorPosY() - 3 * side - 5 * ImGui::GetStyle().ItemSpacing.y;
        if (draft_.picture()) draw_sheet(ui, std::max(1.F, std::round(rest * 0.55F)));
        if (!draft_.sheet()) return;
        draw_slots(ui, *draft_.sheet(), std::max(1.F, side));
        draw_sample(ui, height - ImGui::GetCursorPosY());
    }

    Session& session_;
    Dialogs& dialogs_;
    TilesetDraft draft_;
    SheetView::State sheet_view_;
    std::int32_t slot_ = TileSheet::floor_slot;
    bool wants_file_ = false;
};

}  // namespace

void open_tileset_dialog(Session& session, Dialogs& dialogs, int theme, bool asks_for_file) {
    if (session.document().preset().params[themes_param(session.workspace().generator())].rows.empty()) {
        session.messages().notify("Add a theme first.", true);
        return;
    }
    const auto dialog = std::make_shared<TilesetDialog>(session, dialogs, theme);
    dialogs.open([dialog](Ui& ui) { return dialog->draw(ui); });
    if (asks_for_file) dialog->ask_for_file();
}

}  // namespace stagesmith::editor
