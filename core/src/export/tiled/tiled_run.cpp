#include "export/tiled/platform_tiles.hpp"

namespace stagesmith::io::tiled {
namespace {

Map map_of(const run::Run& run, std::int32_t index, PlatformTiles& tileset) {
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
            {},
            {{"rooms"}, {"platforms"}, {"doors"}}};
    std::vector<Platform> platforms;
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
            platforms.push_back({area.x, area.y, area.width, area.height, platform.kind});
        }
        for (const auto& [type, feet] : {std::pair("entry", prototype.entry), std::pair("exit", prototype.exit)})
            map.object_layers[2].objects.push_back(
                {"", type, flipped(Rect::between(feet, feet).moved(room.origin)), {number}, Object::Shape::Point});
    }
    map.tile_layers.push_back({"tiles", tileset.lay(size, platforms)});
    map.properties.push_back(flag("exact_collision", tileset.is_exact()));
    return map;
}

}  // namespace

Result<Bundle> bundle_of(const run::Run& run, const Preset& /*preset*/) {
    Bundle bundle{{}, PlatformTiles::side, PlatformTiles::side};
    PlatformTiles tileset;
    for (std::int32_t index = 0; index < count_of(run.levels); ++index)
        bundle.maps.push_back(map_of(run, index, tileset));
    tileset.add_to(bundle);
    return bundle;
}

}  // namespace stagesmith::io::tiled
