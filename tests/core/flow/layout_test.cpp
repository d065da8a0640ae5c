// Random graphs and templates, checked on the cells by code that the generator does not share.
#include "algo/planarity.hpp"
#include "core/flow/test_flows.hpp"
#include "core/grid/floor_checker.hpp"
#include "properties.hpp"

#include <stagesmith/template_drawing.hpp>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <set>

namespace stagesmith::flow {
namespace {

using grid::Cell;
using test::any_between;

/// The pairs of rooms that a passage joins, from the cells alone. A passage with more or fewer ends gives -1.
std::multiset<std::pair<int, int>> passages_in(const grid::Floor& floor) {
    std::multiset<std::pair<int, int>> pairs;
    std::set<int> seen;
    const auto is_passage = [&](Point cell) {
        return floor.cells[cell] == Cell::Corridor || floor.cells[cell] == Cell::Doorway;
    };
    for (const grid::NamedDoorway& doorway : floor.doorways) {
        std::set<int> rooms;
        for (std::vector<Point> waiting{doorway.area.origin()}; !waiting.empty();) {
            const Point cell = waiting.back();
            waiting.pop_back();
            if (floor.cells[cell] == Cell::Floor) rooms.insert(floor.room_ids[cell]);
            if (!is_passage(cell) || !seen.insert(floor.cells.index(cell)).second) continue;
            for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) waiting.push_back(cell + step);
        }
        if (!rooms.empty()) pairs.emplace(*rooms.begin(), rooms.size() == 2 ? *rooms.rbegin() : -1);
    }
    return pairs;
}

/// Turns the floor that a template cuts off from its doors into pits.
grid::Floor without_scenery(grid::Floor floor, const Flow& flow) {
    std::set<int> placed_by_hand;
    for (const grid::PlacedTemplate& room : floor.templates) {
        for (const TemplateEntity& entity : room.source->entities)
            placed_by_hand.insert(flow.cells.index(room.to_level()(entity.cell())));
    }
    std::set<int> reached;
    for (std::vector<Point> waiting{floor.doorways.empty() ? floor.entities[0].cell : floor.doorways[0].area.origin()};
         !waiting.empty();) {
        const Point cell = waiting.back();
        waiting.pop_back();
        if (!is_open(floor.cells[cell]) || !reached.insert(floor.cells.index(cell)).second) continue;
        for (const Point step : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) waiting.push_back(cell + step);
    }
    for (int index = 0; index < floor.cells.width() * floor.cells.height(); ++index) {
        Cell& cell = floor.cells[Point{index % floor.cells.width(), index / floor.cells.width()}];
        if (cell == Cell::Floor && !reached.contains(index)) cell = Cell::Pit;
    }
    for (const grid::Entity& entity : floor.entities) {
        // This leaves a generated one on floor that cannot be reached, which the check then finds.
        if (!placed_by_hand.contains(floor.cells.index(entity.cell)))
            floor.cells[entity.cell] = flow.cells[entity.cell];
    }
    return floor;
}

std::string fault_in_rooms(const Flow& flow) {
    for (const Room& room : flow.rooms) {
        const RoomTemplate drawing = drawn_template((*flow.templates)[room.template_index], room.variant);
        const grid::CellTransform to_level = grid::turning(room.turns, room.mirrored).moved(room.origin);
        for (int i = 0; i < drawing.size().x * drawing.size().y; ++i) {
            const Point own{i % drawing.size().x, i / drawing.size().x};
            if (drawing.at(own) == ' ') continue;
            const Cell cell = flow.cells[to_level(own)];
            const bool is_a_door = cell == Cell::Doorway || cell == Cell::Corridor;
            if (drawing.at(own) == '#' ? cell != Cell::Wall && !is_a_door
                                       : cell != (drawing.at(own) == '.' ? Cell::Floor : Cell::Pit))
                return "a room differs from its template";
        }
        for (const TemplateDoor& door : drawing.doors) {
            const auto is_in_it = [&](const grid::Doorway& doorway) {
                return doorway.area.overlaps(to_level(door.area()));
            };
            if (door.required && std::ranges::none_of(flow.doorways, is_in_it)) return "a required door is unused";
        }
    }
    return "";
}

/// What is wrong with the level, or nothing.
std::string fault_in(const Level& level, const Params& params) {
    const Flow& flow = *level.content<Flow>();
    const grid::Floor floor = level.grid_view()->floor(0);
    const auto start = std::ranges::find(floor.entities, grid::EntityType::PlayerStart, &grid::Entity::type);
    if (start == floor.entities.end()) return "no start";
    if (const std::vector<Problem> faults = grid::check_floor(without_scenery(floor, flow), start->cell);
        !faults.empty())
        return faults[0].message;

    std::multiset<std::pair<int, int>> edges;
    for (const Edge& edge : flow.edges) edges.insert(std::minmax(edge.a, edge.b));
    if (edges != passages_in(floor)) return "the edges are not the passages";
    for (int row = 0; row < count_of(params.nodes); ++row) {
        const auto count = std::ranges::count(flow.rooms, row, &Room::node);
        if (count < params.nodes[row].count_min || count > params.nodes[row].count_max) return "a wrong count of rooms";
    }
    for (int row = 0; row < count_of(params.links); ++row) {
        const NodeLink& link = params.links[row];
        const auto edge = std::ranges::find(flow.edges, row, &Edge::link);
        const auto is_certain = [&](const std::string& name) {
            return std::ranges::find(params.nodes, name, &Node::name)->count_min > 0;
        };
        if (!is_certain(link.a) || !is_certain(link.b) || (edge == flow.edges.end() && link.chance < one)) continue;
        if (edge == flow.edges.end() || edge->kind != link.kind || (edge->lock > 0) == link.lock.empty())
            return "a link is missing";
        if (std::minmax(link.a, link.b) !=
            std::minmax(params.nodes[flow.rooms[edge->a].node].name, params.nodes[flow.rooms[edge->b].node].name))
            return "a link joins other rooms";
    }
    if (params.max_width > 0 && flow.cells.width() > params.max_width) return "too wide";
    return fault_in_rooms(flow);
}

RoomTemplate any_drawn_template(int number) {
    const Point size{any_between(7, 15), any_between(7, 15)};
    RoomTemplate room{.id = text("drawn{}", number),
                      .tags = {"normal", "start"},
                      .rotate = any_between(0, 1) == 1,
                      .mirror = any_between(0, 1) == 1};
    room.cells.assign(size.y, std::string(size.x, ' '));
    for (int part = any_between(1, 3); part > 0; --part) {
        // Every part holds the middle, so the floor is in one piece.
        const Rect area =
            Rect::between({any_between(1, size.x / 2 - 1), any_between(1, size.y / 2 - 1)},
                          {any_between(size.x / 2 + 2, size.x - 1), any_between(size.y / 2 + 2, size.y - 1)});
        for (int y = area.y; y < area.end_y(); ++y) room.cells[y].replace(area.x, area.width, area.width, '.');
    }
    room.cells[size.y / 2][size.x / 2] = ".#~"[any_between(0, 2)];
    add_missing_walls(room);
    add_doors_all_round(room, any_between(0, 3) == 0 ? 2 : 1);
    for (TemplateDoor& door : room.doors) {
        if (any_between(0, 2) == 0) (door.width > 1 ? door.width : door.height) = door.opening;
        door.required = &door == room.doors.data() && any_between(0, 4) == 0;
    }
    return room;
}

/// A tree, with links across it that keep it planar, and a lock on a leaf.
Params any_graph() {
    Params params{.nodes = {{"N0", "start"}}, .links = {}};
    std::vector<Link> links;
    const int count = any_between(2, 10);
    for (int node = 1; node < count; ++node) {
        params.nodes.push_back({.name = text("N{}", node), .count_max = any_between(1, 3)});
        links.push_back({any_between(std::max(0, node - 3), node - 1), node});
        params.links.push_back(
            {text("N{}", links.back().a), text("N{}", node), any_between(0, 1) == 0 ? LinkKind::Door : LinkKind::Arch});
    }
    for (int extra = any_between(0, 2); extra > 0; --extra) {
        const Link link{any_between(0, count - 1), any_between(0, count - 1)};
        const auto is_it = [&](Link other) { return std::minmax(other.a, other.b) == std::minmax(link.a, link.b); };
        if (link.a == link.b || std::ranges::any_of(links, is_it)) continue;
        links.push_back(link);
        params.links.push_back({text("N{}", link.a), text("N{}", link.b), static_cast<LinkKind>(any_between(0, 3)), "",
                                any_between(1, 2) * 500});
    }
    params.nodes[any_between(0, count - 1)].key = "red";
    params.nodes.push_back({.name = "Vault", .count_min = any_between(0, 1)});
    params.links.push_back({text("N{}", any_between(0, count - 1)), "Vault", LinkKind::Door, "red"});
    params.corridor_min = any_between(0, 3);
    params.corridor_max = any_between(7, 12);
    params.tunnel_chance = any_between(0, 2) * 500;
    params.max_width = any_between(0, 1) * 90;
    return params;
}

RC_GTEST_PROP(FlowLayout, AnyPlanarGraphGivesALevelThatHonoursIt, ()) {
    const Params params = any_graph();
    TemplateLibrary templates = plain_templates();
    templates.push_back({.id = "other",
                         .tags = {"normal"},
                         .shape = static_cast<TemplateShape>(any_between(1, 6)),
                         .width_min = 8,
                         .height_min = 8});
    for (int number = any_between(1, 4); number > 0; --number) templates.push_back(any_drawn_template(number));
    Preset preset = preset_of(params, templates);
    preset.seed = any_between(0, 1'000'000);
    const std::unique_ptr<Level> level = generate(preset);
    const Problem* error = level->report().first_error();
    if (error && error->rule == "too-few-doors") RC_DISCARD("a node has more links than its templates have doors");
    RC_ASSERT((error ? error->message : "") == "");
    RC_ASSERT(fault_in(*level, params) == "");
}

RC_GTEST_PROP(FlowLayout, EveryGeneratedShapeIsAUsableTemplateOfItsSize, ()) {
    const Point size{any_between(7, 40), any_between(7, 40)};
    const RoomTemplate shape{.id = "shape",
                             .shape = static_cast<TemplateShape>(any_between(1, 6)),
                             .width_min = size.x,
                             .width_max = size.x,
                             .height_min = size.y,
                             .height_max = size.y};
    const RoomTemplate drawing = drawn_template(shape, any_between(0, 200));
    RC_ASSERT(check_template(drawing, 0).empty());
    RC_ASSERT(drawing.size().x <= size.x + 2);
    RC_ASSERT(drawing.size().y <= size.y + 2);
    RC_ASSERT(drawing.doors.size() >= 2U);
}

TEST(FlowLayout, TheBuiltInPresetsHonourTheirGraphs) {
    for (const char* name : {"flow", "flow/temple", "flow/loops", "flow/cave", "flow/citadel"}) {
        Preset preset = test::preset(name);
        for (preset.seed = 0; preset.seed < 25; ++preset.seed)
            EXPECT_EQ(fault_in(*generate(preset), from_values<Params>(preset.generator->params, preset.params)), "")
                << name << preset.seed;
    }
}

TEST(FlowLayout, NodesKeepToTheirSidesAndTheLevelToItsSize) {
    Params params = drawn("A-B B-C C-D D-Z B-E E-F");
    params.nodes.front().side = Side::South;
    params.nodes[4].side = Side::North;
    params.max_width = 30;
    params.max_height = 45;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Generated<Flow> level = made(params, seed);
        const Flow& flow = level.content;
        ASSERT_TRUE(level.report.passed());
        EXPECT_TRUE(flow.cells.width() <= 30 && flow.cells.height() <= 45);
        EXPECT_EQ(flow.rooms.front().area.end_y() + 1, flow.cells.height());
        EXPECT_EQ(flow.rooms[4].area.y, 1);
    }
}

TEST(FlowLayout, ThingsPlacedByHandComeByTheirChanceAndATemplateCanForbidMore) {
    Params params = drawn("A-B");
    params.nodes[1].tags = "shrine";
    params.enemy_chance = one;
    TemplateLibrary templates = plain_templates();
    templates.push_back({.id = "shrine",
                         .rotate = true,
                         .furnish = false,
                         .cells = {"#######", "#.....#", "#.....#", "#.....#", "#######"},
                         .doors = {{3, 0}},
                         .entities = {{grid::EntityType::Chest, "Urn", 1, 3, grid::Facing::North, 250}}});
    int urns = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        const Flow flow = made(params, seed, templates).content;
        for (const grid::NamedEntity& entity : flow.entities) {
            if (entity.room != 1) continue;
            ASSERT_EQ(entity.class_name, "Urn");
            ASSERT_EQ(entity.cell, grid::turning(flow.rooms[1].turns, false).moved(flow.rooms[1].origin)(Point{1, 3}));
            ++urns;
        }
    }
    EXPECT_NEAR(urns, 250, 50);
}

TEST(FlowLayout, APinHoldsItsRoomOnEverySeedAndTheCanvasChangesNothing) {
    Params params;
    Context context;
    const std::uint64_t hash = generate(params, built_in_templates(), 5, context).report.hash;
    params.nodes[2].x = 999;
    EXPECT_EQ(generate(params, built_in_templates(), 5, context).report.hash, hash);
    params.pins = {{.node = "Entrance", .template_id = "gatehouse", .turns = 1, .x = 30, .y = 25}};
    for (Seed seed = 0; seed < 50; ++seed) {
        const Generated<Flow> pinned = generate(params, built_in_templates(), seed, context);
        ASSERT_TRUE(pinned.report.passed());
        EXPECT_EQ(pinned.content.rooms[0].area.origin(), (Point{30, 25}));
        EXPECT_EQ(pinned.content.rooms[0].turns, 1);
    }
}

/// By Wagner's theorem, for a small graph: whether no contraction of it holds K5 or K3,3.
bool has_no_forbidden_minor(std::vector<unsigned> neighbours) {
    const int count = count_of(neighbours);
    for (unsigned set = 0; set < 1U << count; ++set) {
        unsigned common = ~0U;
        unsigned clique = set;
        for (int node = 0; node < count; ++node) {
            if ((set >> node & 1U) == 0) continue;
            common &= neighbours[node];
            clique &= neighbours[node] | 1U << node;
        }
        if ((std::popcount(set) == 3 && std::popcount(common) >= 3) || (std::popcount(set) == 5 && clique == set))
            return false;
    }
    const auto linked = std::ranges::count_if(neighbours, [](unsigned bits) { return bits != 0; });
    for (int pair = 0; linked > 5 && pair < count * count; ++pair) {
        const int kept = pair / count;
        const int merged = pair % count;
        if (kept > merged || (neighbours[kept] >> merged & 1U) == 0) continue;
        std::vector<unsigned> smaller = neighbours;
        smaller[kept] |= std::exchange(smaller[merged], 0);
        for (unsigned& bits : smaller) bits = (bits & ~(1U << merged)) | (bits >> merged & 1U) << kept;
        smaller[kept] &= ~(1U << kept);
        if (!has_no_forbidden_minor(smaller)) return false;
    }
    return true;
}

RC_GTEST_PROP(Planarity, AgreesWithASearchForMinors, ()) {
    const int count = any_between(5, 7);
    std::vector<unsigned> neighbours(count);
    std::vector<Link> links;
    for (int pair = 0; pair < count * count; ++pair) {
        const Link link{pair / count, pair % count};
        if (link.a >= link.b || any_between(0, 9) < 3) continue;
        links.push_back(link);
        neighbours[link.a] |= 1U << link.b;
        neighbours[link.b] |= 1U << link.a;
    }
    RC_ASSERT(is_planar(count, links) == has_no_forbidden_minor(neighbours));
}

}  // namespace
}  // namespace stagesmith::flow
