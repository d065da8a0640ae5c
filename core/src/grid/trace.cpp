#include "grid/entity_kinds.hpp"
#include "grid/geometry.hpp"
#include "grid/output.hpp"

namespace stagesmith::grid {

void trace_cells(Trace& trace, int layer, const Grid<Cell>& cells) {
    static constexpr EnumTable<Cell::Doorway, Role> roles{{Cell::Rock, Role::Rock},
                                                          {Cell::Wall, Role::Wall},
                                                          {Cell::Floor, Role::Floor},
                                                          {Cell::Corridor, Role::Corridor},
                                                          {Cell::Doorway, Role::Doorway}};
    Grid<std::uint8_t> plane(cells.width(), cells.height());
    std::transform(cells.cells().begin(), cells.cells().end(), plane.row(0),
                   [](Cell cell) { return static_cast<std::uint8_t>(roles[cell]); });
    trace.replace_plane(layer, Plane::Kind::Roles, std::move(plane));
}

void trace_doorway(Trace& trace, int layer, const Doorway& doorway, Subject subject) {
    // A door is drawn as its leaf: a bar across the opening.
    const Rect area = doorway.area.scaled(one);
    const Point out = step_towards(doorway.facing);
    const Point inset{out.x * out.x * 300, out.y * out.y * 300};
    trace.box({layer, doorway.door ? Role::Door : Role::Arch, subject},
              Rect::between(area.origin() + inset, area.end() - inset));
    if (doorway.lock > 0)
        trace.label(trace.symbol({layer, Role::Lock, subject}, area.centre(), 1200), "{}", doorway.lock);
}

void trace_entity(Trace& trace, int layer, const Entity& entity, Subject subject) {
    const EntityKind& kind = entity_kinds[entity.type];
    const MarkId mark = trace.symbol({layer, kind.role, subject}, middle_of(entity.cell), kind.symbol_size);
    if (entity.lock > 0) trace.label(mark, "{}", entity.lock);
}

}  // namespace stagesmith::grid
