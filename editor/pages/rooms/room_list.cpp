#include "pages/rooms/rooms_page.hpp"
#include "widgets/picture_list.hpp"

#include <stagesmith/trace/platform_role.hpp>

#include <cmath>
#include <numeric>

namespace stagesmith::editor {
namespace {

std::string type_title(int type) {
    return title_of(key_of(static_cast<RoomType>(type)));
}

void draw_thumbnail(const Ui& ui, const Prototype& room, Box area) {
    fill_box(area, palette::canvas, ui.px(3));
    view::Camera camera;
    camera.set_viewport(area);
    camera.fit({0, -room.height, room.width, room.height}, ui.px(3));
    const auto on_screen = [&](Point point) { return camera.to_screen(Point{point.x, -point.y}); };
    const auto fill = [&](Rect in_room, Colour colour) {
        const Rect inside = in_room.clipped({0, 0, room.width, room.height});
        if (inside.empty()) return;
        const Box box = box_between(on_screen(inside.origin()), on_screen(inside.end()));
        const Vec corner{std::round(box.min.x), std::round(box.min.y)};
        fill_box(
            {corner, {std::max(corner.x + 1, std::round(box.max.x)), std::max(corner.y + 1, std::round(box.max.y))}},
            colour);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(area.min), im(area.max), true);
    for (const Platform& platform : room.platforms) {
        const Colour colour = view::style_of(role_of(platform)).colour;
        if (platform.is_slope()) {
            // ImGui smooths the edges of a triangle whose corners run clockwise on screen.
            const std::array<Point, 3> corners = corners_of(platform);
            list.AddTriangleFilled(im(on_screen(corners[2])), im(on_screen(corners[1])), im(on_screen(corners[0])),
                                   im(colour));
            continue;
        }
        if (platform.moves()) {
            const Point middle = platform.area().centre();
            list.AddLine(im(on_screen(middle)), im(on_screen(middle + platform.travel())), im(colour.faded(0.5F)));
        }
        fill(platform.area(), colour);
    }
    for (const Marker& marker : room.markers)
        fill_box(Box::around(on_screen(marker.place()), ui.px(1)), view::style_of(role_of(marker.type)).colour);
    list.PopClipRect();
}

/// The room's type, and what it needs or else its margin. The type gives way to a long list of needs, and the margin to
/// the type.
std::string usable_note(const Prototype& room, const run::RoomCheck& check, float width) {
    const std::string type = type_title(static_cast<int>(room.type));
    const std::string with_margin = text("{} · {}", type, run::verdict_text(check));
    if (check.needs.empty()) return text_width(with_margin) <= width ? with_margin : type;
    const std::string needs = run::needs_text(check.needs);
    const std::string whole = text("{} · needs {}", type, needs);
    return text_width(whole) <= width ? whole : "Needs " + needs;
}

void draw_row(Ui& ui, RoomEditorModel& model, int id) {
    const Prototype& room = model.rooms()[id];
    const PictureRow parts = picture_row(ui, "room." + room.id, id == model.selected(), ui.px(76));
    if (parts.clicked) model.select(id);
    const run::RoomCheck* check = model.review.check_of(id);
    if (check && ImGui::IsItemHovered() && ui.rested_on(ImGui::GetID("room")))
        show_description(ui, run::describe_prototype(room, *check));

    draw_thumbnail(ui, room, parts.picture);
    Box title = parts.title;
    if (check && check->usable() && check->requires_jump) {
        const WithFont small(ui, Font::Small);
        const std::string grade = run::key_of(check->grade);
        draw_text(ui, cut_right(title, text_width(grade) + ui.px(6)), grade,
                  check->grade <= run::Grade::Hard ? colour_of(check->grade) : palette::muted, Align::Right);
    }
    draw_text(ui, title, room.label.empty() ? room.id : room.label, palette::text);
    Box row = parts.note;
    if (!check) return;
    const WithFont small(ui, Font::Small);
    const Severity worst = check->usable() ? Severity::Warning : Severity::Error;
    const bool clean = check->problems.empty();
    draw_text(ui, cut_left(row, ui.px(16)), clean ? icon::passed : icon_of(worst),
              clean ? palette::good : colour_of(worst));
    draw_text(ui, row, check->usable() ? usable_note(room, *check, row.width()) : title_of(run::verdict_text(*check)),
              check->usable() ? palette::muted : palette::error);
    if (!check->usable()) ui.name_area("broken." + room.id, row);
}

void draw_pool(Ui& ui, RoomEditorModel& model, int world, int type, float width) {
    const run::CheckedLibrary& library = model.review.library();
    const int pool = world * room_type_count + type;
    const auto total = std::count_if(library.rooms->begin(), library.rooms->end(), [&](const Prototype& room) {
        return room.world == library.worlds[world] && static_cast<int>(room.type) == type;
    });
    const auto usable = count_of(library.pools[pool]);
    const WithId scope(pool);
    if (ImGui::InvisibleButton("pool", {width, ui.px(19)})) {
        model.world_filter = library.worlds[world];
        model.type_filter = static_cast<RoomType>(type);
        const std::vector<int> listed = model.listed();
        const auto broken = std::ranges::find_if(listed, [&](int id) { return !library.checks[id].usable(); });
        if (broken != listed.end()) model.select(*broken);
    }
    const bool runs_empty = library.pool_faults[pool] >= 0;
    Colour colour = usable < total ? palette::warning : palette::muted;
    if (runs_empty) colour = palette::error;
    fill_box(last_item_box(), runs_empty || usable < total ? colour.faded(0.18F) : palette::control, ui.px(3));
    const std::string mark = runs_empty ? text("{} ", icon::error) : "";
    draw_text(ui, last_item_box(),
              usable < total ? first_that_fits({text("{}{} of {}", mark, usable, total),
                                                text("{}{}/{}", mark, usable, total), text("{}{}", mark, usable)},
                                               last_item_box().width())
                             : text("{}{}", mark, usable),
              colour, Align::Centre);
    if (runs_empty) ui.name_item(text("empty.{}.{}", library.worlds[world], key_of(static_cast<RoomType>(type))));
    tooltip(ui, runs_empty ? library.problems[library.pool_faults[pool]].sentences()
                           : text("{} of {} can be picked. Click to list them.", usable, total));
}

/// The columns share `space` equally, unless that would cut a heading short.
std::vector<float> pool_widths(const Ui& ui, float space) {
    std::vector<float> widths;
    widths.reserve(room_type_count);
    for (int type = 0; type < room_type_count; ++type) {
        widths.push_back(text_width(type_title(type)) + 1);
        space -= ui.px(3);
    }
    if (std::ranges::max(widths) * room_type_count <= space) std::ranges::fill(widths, 0.F);
    const float spare = (space - std::accumulate(widths.begin(), widths.end(), 0.F)) / room_type_count;
    for (float& width : widths) width = std::max(1.F, width + spare);
    return widths;
}

/// The first of the `options` is the filter's heading, and choosing it turns the filter off.
std::optional<int> filter_list(Ui& ui, const char* name, std::span<const std::string> options, int current,
                               float width) {
    if (!begin_dropdown(ui, name, options[current], width)) return std::nullopt;
    std::optional<int> chosen;
    for (int i = 0; i < count_of(options); ++i) {
        const WithId id(i);
        if (list_item(ui, i == 0 ? "Any " + lower_case(options[i]) : options[i], i == current)) chosen = i;
    }
    end_dropdown();
    return chosen;
}

}  // namespace

void draw_room_filters(Ui& ui, RoomEditorModel& model) {
    const float wide = std::floor((width_left() - ui.px(6)) * 0.35F);
    const float narrow = width_left() - ui.px(6) - 2 * wide;
    std::vector<std::string> worlds = worlds_of(model.rooms());
    worlds.insert(worlds.begin(), "World");
    const auto found = std::find(worlds.begin() + 1, worlds.end(), model.world_filter);
    const int world = found == worlds.end() ? 0 : static_cast<int>(found - worlds.begin());
    if (const auto chosen = filter_list(ui, "filter.world", worlds, world, wide))
        model.world_filter = *chosen > 0 ? worlds[*chosen] : "";

    std::vector<std::string> types{"Type"};
    for (int type = 0; type < room_type_count; ++type) types.push_back(type_title(type));
    ImGui::SameLine(0, ui.px(3));
    if (const auto chosen = filter_list(ui, "filter.type", types,
                                        model.type_filter ? static_cast<int>(*model.type_filter) + 1 : 0, narrow)) {
        model.type_filter = *chosen > 0 ? std::optional(static_cast<RoomType>(*chosen - 1)) : std::nullopt;
    }
    ImGui::SameLine(0, ui.px(3));
    const std::vector<std::string> verdicts{"Status", "Usable", "Broken", "Warned"};
    if (const auto chosen = filter_list(ui, "filter.verdict", verdicts, static_cast<int>(model.verdict_filter), wide))
        model.verdict_filter = static_cast<RoomEditorModel::Verdict>(*chosen);
}

void draw_room_list(Ui& ui, RoomEditorModel& model, bool scroll_to_selected) {
    const std::vector<int> listed = model.listed();
    if (listed.empty()) label(ui, "No room passes these filters.", palette::muted);
    picture_list(ui, listed, model.selected(), scroll_to_selected, [&](int id) { draw_row(ui, model, id); });
}

void draw_pools(Ui& ui, RoomEditorModel& model) {
    const run::CheckedLibrary& library = model.review.library();
    const WithFont small(ui, Font::Small);
    if (model.review.is_too_intricate()) {
        label(ui, "The library has too many moves to check every room.", palette::error, Font::Small);
        return;
    }
    const float first = ui.px(130);
    const std::vector<float> widths = pool_widths(ui, width_left() - first);
    const auto cell = [&](std::string_view words, float cell_width, Colour colour, Align align) {
        ImGui::Dummy({cell_width, ui.px(19)});
        draw_text(ui, last_item_box(), words, colour, align);
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(3), ui.px(3)));
    const auto broken = std::count_if(library.checks.begin(), library.checks.end(),
                                      [](const run::RoomCheck& check) { return !check.usable(); });
    cell(broken > 0 ? text("{} of {} rooms break", broken, library.checks.size())
                    : text("All {} rooms pass", library.checks.size()),
         first, broken > 0 ? palette::error : palette::good, Align::Left);
    tooltip(ui, "Click to list the rooms that break.");
    if (ImGui::IsItemClicked()) model.verdict_filter = RoomEditorModel::Verdict::Broken;
    for (int type = 0; type < room_type_count; ++type) {
        ImGui::SameLine();
        cell(type_title(type), widths[type], palette::muted, Align::Centre);
    }
    for (int world = 0; world < count_of(library.worlds); ++world) {
        cell(title_of(library.worlds[world]), first, palette::muted, Align::Left);
        for (int type = 0; type < room_type_count; ++type) {
            ImGui::SameLine();
            draw_pool(ui, model, world, type, widths[type]);
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace stagesmith::editor
