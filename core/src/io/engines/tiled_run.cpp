#include "io/engines/tiled_map.hpp"

namespace stagesmith::io::tiled {
namespace {

constexpr std::int32_t side = 16;
constexpr std::array kinds{PlatformKind::Solid, PlatformKind::OneWay, PlatformKind::Ladder, PlatformKind::Hazard};

/// A block, a plank, a ladder and spikes, in the order of PlatformKind.
view::Image plain_tiles() {
    view::Image atlas(count_of(kinds) * side, side);
    const auto colour = [](Role role) { return view::style_of(role).colour; };
    atlas.fill({0, 0, side, side}, colour(Role::Solid));
    atlas.fill({side, 0, side, 4}, colour(Role::OneWay));
    for (const Rect bar : {Rect{3, 0, 2, side}, Rect{11, 0, 2, side}, Rect{3, 3, 10, 2}, Rect{3, 11, 10, 2}})
        atlas.fill(bar.moved({2 * side, 0}), colour(Role::Ladder));
    for (std::int32_t x = 0; x < side; ++x) {
        const std::int32_t height = 14 - 2 * std::abs(2 * (x % 8) - 7) + 2;
        atlas.fill({3 * side + x, side - height, 1, height}, colour(Role::Hazard));
    }
    return atlas;
}

/// The cells whose middles an area covers. One too thin for that gets the row or column that holds its own middle.
Rect cells_of(Rect area) {
    const auto span = [](Milli start, Milli length) {
        const Point rounded{(start + one / 2) / one, (start + length + one / 2) / one};
        return rounded.y > rounded.x ? rounded : Point{0, 1} + Point{1, 1} * ((start + length / 2) / one);
    };
    const Point across = span(area.x, area.width);
    const Point down = span(area.y, area.height);
    return Rect::between({across.x, down.x}, {across.y, down.y});
}

Map map_of(const run::Run& run, std::int32_t index) {
    const run::RunLevel& level = run.levels[index];
    const auto area_of = [&](const run::Room& room) {
        return Rect{room.origin.x, room.origin.y, run.prototype_of(room).width, run.prototype_of(room).height};
    };
    Rect bounds = area_of(level.rooms.front());
    for (const run::Room& room : level.rooms) bounds = bounds.joined(area_of(room));
    const Point size{(bounds.width + one - 1) / one, (bounds.height + one - 1) / one};
    // A run's y runs up, and Tiled's down.
    const auto flipped = [&](Rect area) {
        return Rect{area.x - bounds.x, size.y * one - (area.end_y() - bounds.y), area.width, area.height};
    };

    Map map{text("-level{}", index),
            size,
            {whole("level", index), words("world", run.library->worlds[level.world])},
            {{"tiles", {size.x, size.y}}},
            {{"rooms"}, {"platforms"}, {"doors"}}};
    Grid<std::int32_t>& tiles = map.tile_layers[0].tiles;
    for (const run::Room& room : level.rooms) {
        const Prototype& prototype = run.prototype_of(room);
        const Property number = whole("room", count_of(map.object_layers[0].objects) + 1);
        map.object_layers[0].objects.push_back(
            {prototype.id,
             "room",
             flipped(area_of(room)),
             {number, words("room_type", key_of(room.type)), words("asset_key", prototype.asset_key),
              decimal("pressure", room.difficulty.pressure)}});
        for (const Platform& platform : prototype.platforms) {
            const Rect area = flipped(platform.area().moved(room.origin));
            map.object_layers[1].objects.push_back({"", key_of(platform.kind), area, {number}});
            if (const Rect cells = cells_of(area).clipped(tiles.bounds()); !cells.empty())
                tiles.fill(cells, 1 + static_cast<int>(platform.kind));
        }
        for (const auto& [type, feet] : {std::pair("entry", prototype.entry), std::pair("exit", prototype.exit)})
            map.object_layers[2].objects.push_back(
                {"", type, flipped(Rect::between(feet, feet).moved(room.origin)), {number}, Object::Shape::Point});
    }
    return map;
}

}  // namespace

Result<Bundle> bundle_of(const run::Run& run, const Preset& /*preset*/) {
    Bundle bundle{plain_tiles(), side, side};
    for (const PlatformKind kind : kinds) bundle.tile_types.push_back(key_of(kind));
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) bundle.maps.push_back(map_of(run, index));
    return bundle;
}

}  // namespace stagesmith::io::tiled
