#include "generators/flow/layout/layout.hpp"

namespace stagesmith::flow {

Rect Layout::bounds() const {
    Rect around;
    for (const PlacedRoom& room : rooms) {
        if (room.shape) around = around.empty() ? room.box() : around.joined(room.box());
    }
    for (const std::optional<Route>& route : routes) {
        if (route && route->leg_count > 0) around = around.joined(route->box());
    }
    return around;
}

void Layout::move(Point by) {
    for (PlacedRoom& room : rooms) room.origin = room.origin + by;
    for (std::optional<Route>& route : routes) {
        if (route) route = route->moved(by);
    }
}

}  // namespace stagesmith::flow
