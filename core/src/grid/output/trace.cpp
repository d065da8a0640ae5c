#include "grid/contents/entity_kinds.hpp"
#include "grid/layout.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::grid {
namespace {

Role role_of_built_in_type(std::string_view name) {
    constexpr std::array<std::pair<const char*, Role>, 6> roles{{{"normal", Role::Room},
                                                                 {"start", Role::StartRoom},
                                                                 {"boss", Role::BossRoom},
                                                                 {"treasure", Role::TreasureRoom},
                                                                 {"shop", Role::MarketRoom},
                                                                 {"puzzle", Role::PuzzleRoom}}};
    for (const auto& [type, role] : roles) {
        if (same_name(type, name)) return role;
    }
    return Role::None;
}

}  // namespace

void trace_cells(Trace& trace, int layer, const Grid<Cell>& cells) {
    static constexpr EnumTable<Cell::Pit, Role> roles{{Cell::Rock, Role::Rock},       {Cell::Wall, Role::Wall},
                                                      {Cell::Floor, Role::Floor},     {Cell::Corridor, Role::Corridor},
                                                      {Cell::Doorway, Role::Doorway}, {Cell::Pit, Role::Pit}};
    Grid<std::uint8_t> plane(cells.width(), cells.height());
    std::transform(cells.cells().begin(), cells.cells().end(), plane.row(0),
                   [](Cell cell) { return static_cast<std::uint8_t>(roles[cell]); });
    trace.replace_plane(layer, Plane::Kind::Roles, std::move(plane));
}

void trace_doorway(Trace& trace, int layer, const Doorway& doorway, Subject subject, Role door_role) {
    // A door is drawn as its leaf: a bar across the opening.
    const Rect area = doorway.area.scaled(one);
    const Point out = step_towards(doorway.facing);
    const Point inset{out.x * out.x * 300, out.y * out.y * 300};
    trace.box({layer, doorway.door ? door_role : Role::Arch, subject},
              Rect::between(area.origin() + inset, area.end() - inset));
    if (doorway.lock > 0)
        trace.label(trace.symbol({layer, Role::Lock, subject}, area.centre(), 1200), "{}", doorway.lock);
}

void trace_entity(Trace& trace, int layer, const Entity& entity, std::string_view class_name, Subject subject) {
    const EntityKind& kind = entity_kinds[entity.type];
    const MarkId mark = trace.symbol({layer, kind.role, subject}, middle_of(entity.cell), kind.symbol_size);
    trace.set_entity(mark, class_name.empty() ? kind.key : class_name, SpritePlace::in_cell(entity.cell));
    if (entity.lock > 0) trace.label(mark, "{}", entity.lock);
}

void trace_wall_pieces(Trace& trace, int layer, const Grid<Cell>& cells, std::span<const Wall> walls) {
    Grid<std::uint8_t> joints(cells.width(), cells.height());
    for (const Wall& wall : walls) joints[wall.cell] = static_cast<std::uint8_t>(Plane::joint | arms_of(wall.mask));
    trace.step("Chose a piece and a rotation for each wall, from its neighbours.");
    trace.replace_plane(layer, Plane::Kind::Joints, std::move(joints));
}

void trace_leg(Trace& trace, int layer, Point from, Point to, std::int32_t number) {
    const std::int64_t length = std::max<std::int64_t>(1, square_root(distance_squared(from, to)));
    const auto along = [&](std::int64_t by) {
        return Point{static_cast<Milli>((to.x - from.x) * by / length),
                     static_cast<Milli>((to.y - from.y) * by / length)};
    };
    const Point tip = to - along(std::min<std::int64_t>(800, length / 3));
    const Point back = along(600);
    const Point wing{back.y / 2, -back.x / 2};
    const Ink ink{layer, Role::Solution};
    trace.line(ink, from + (to - tip), tip);
    trace.path(ink, std::array{tip - back + wing, tip, tip - back - wing});
    const Point middle = from + along(length / 2);
    trace.words({layer, Role::Note}, Rect::between(middle, middle).grown(one), "{}", number);
}

Role role_of_entity(EntityType type) {
    return entity_kinds[type].role;
}

Role role_of_room_type(std::string_view name, std::span<const std::string> types) {
    if (const Role built_in = role_of_built_in_type(name); built_in != Role::None) return built_in;
    std::size_t own_types = 0;
    for (const std::string& type : types) {
        if (same_name(type, name)) return own_room_type_roles[own_types % own_room_type_roles.size()];
        own_types += role_of_built_in_type(type) == Role::None ? 1 : 0;
    }
    return own_room_type_roles.front();
}

}  // namespace stagesmith::grid
