#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// Fields of up to 16 bits each, as one value.
constexpr std::int64_t packed(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d) {
    return a | b << 16 | c << 32 | d << 48;
}

constexpr std::int64_t packed(Rect area) {
    return packed(area.x, area.y, area.width, area.height);
}

}  // namespace

// Frozen with the generator's version. The cells follow from the rooms and from the passages, which go in as strips
// 64 cells wide. Walls, zones and distances follow too. Class names, strengths, tilesets and the tile size are the
// preset's own.
void hash_floor(const ResolvedParams& resolved, const Floor& floor, const BitGrid& passages, Hash& hash) {
    const auto theme = [&](std::uint8_t id) { return static_cast<std::int64_t>(resolved.theme_hashes[id]); };
    hash.add(floor.cells.bounds());
    passages.for_each_word([&](BitGrid::Word word) { hash.add(static_cast<std::int64_t>(passages[word])); });
    hash.add(count_of(floor.rooms));
    for (const Room& room : floor.rooms)
        hash.add(packed(room.area) ^ static_cast<std::int64_t>(resolved.types[room.type].name_hash))
            .add(theme(room.theme));
    hash.add(count_of(floor.edges));
    for (const Edge& edge : floor.edges)
        hash.add((edge.a | std::int64_t{edge.b} << 24 | static_cast<std::int64_t>(edge.kind) << 48) ^
                 theme(edge.theme));
    hash.add(count_of(floor.doorways));
    for (const Doorway& doorway : floor.doorways)
        hash.add(packed(doorway.area.x, doorway.area.y,
                        static_cast<int>(doorway.facing) | static_cast<int>(doorway.door) << 8, doorway.lock));
    hash.add(count_of(floor.entities));
    for (const Entity& entity : floor.entities) {
        hash.add(packed(entity.cell.x, entity.cell.y,
                        static_cast<int>(entity.type) | static_cast<int>(entity.facing) << 8,
                        entity.lock | entity.item << 8));
        if (entity.encounter > 0 || entity.loot > 0) hash.add(Point{entity.encounter, entity.loot});
    }
}

}  // namespace stagesmith::dungeon
