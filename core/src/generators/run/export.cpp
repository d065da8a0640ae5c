#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

/// The prototypes that the run uses, each once, in the library's order.
std::vector<std::int32_t> used_prototypes(const Run& run) {
    std::vector<std::int32_t> used;
    for (const RunLevel& level : run.levels) {
        for (const Room& room : level.rooms) {
            if (room.prototype >= 0) used.push_back(room.prototype);
        }
    }
    std::sort(used.begin(), used.end());
    used.erase(std::unique(used.begin(), used.end()), used.end());
    return used;
}

void write_room(const Run& run, const Room& room, std::int64_t index, DataWriter& out) {
    out.whole("index", index);
    out.text("type", key_of(room.type));
    out.text("prototype", room.prototype >= 0 ? run.prototype_of(room).id : "");
    out.decimal("x", room.origin.x);
    out.decimal("y", room.origin.y);
    const Difficulty& rated = room.difficulty;
    out.begin_object("difficulty", DataWriter::Layout::Compact);
    out.whole("total_rooms", rated.total_rooms);
    out.decimal("upgrade_score", rated.upgrade_score);
    out.whole("weapon_mod_count", rated.weapon_mod_count);
    out.whole("world_count", rated.world_count);
    out.whole("synergy_count", rated.synergy_count);
    out.decimal("purity", rated.purity);
    out.decimal("pressure", rated.pressure);
    out.end();
}

}  // namespace

std::vector<std::string> Run::asset_keys(const RunLevel& level) const {
    std::vector<std::string> keys;
    for (const Room& room : level.rooms) {
        if (room.prototype < 0) continue;
        const std::string& key = prototype_of(room).asset_key;
        if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
    }
    return keys;
}

void write_content(const Run& run, const Params& /*params*/, DataWriter& out) {
    const auto write_used = [&](std::int32_t id) {
        write_prototype((*run.library->rooms)[id], out);
        const RoomCheck& check = run.library->checks[id];
        out.flag("requires_jump", check.requires_jump);
        out.flag("requires_vertical_travel", check.requires_vertical_travel);
        std::vector<const char*> needs;
        if (!check.needs.empty())
            std::ranges::transform(check.needs.front(), std::back_inserter(needs),
                                   [](Ability each) { return key_of(each); });
        out.texts("needs", needs);
        out.text("grade", key_of(check.grade));
    };
    const auto write_level = [&](const RunLevel& level) {
        out.text("world", run.library->worlds[level.world]);
        out.whole("seed", level.seed);
        out.texts("asset_keys", run.asset_keys(level));
        out.objects("rooms", level.rooms,
                    [&](const Room& room) { write_room(run, room, &room - level.rooms.data() + 1, out); });
    };
    out.objects("prototypes", used_prototypes(run), write_used, DataWriter::Layout::Lines);
    out.objects("levels", run.levels, write_level, DataWriter::Layout::Lines);
}

std::vector<std::int64_t> measure(const Run& run) {
    std::int64_t rooms = 0;
    std::int64_t elites = 0;
    std::int64_t rewards = 0;
    Milli peak = 0;
    for (const RunLevel& level : run.levels) {
        for (const Room& room : level.rooms) {
            ++rooms;
            elites += room.type == RoomType::Elite ? 1 : 0;
            rewards += room.type == RoomType::Reward ? 1 : 0;
            peak = std::max(peak, room.difficulty.pressure);
        }
    }
    return EnumTable<Metric::PeakPressure, std::int64_t>{
        {Metric::Rooms, whole_metric(rooms)},
        {Metric::Elites, whole_metric(elites)},
        {Metric::Rewards, whole_metric(rewards)},
        {Metric::Repeats, whole_metric(rooms - count_of(used_prototypes(run)))},
        {Metric::PeakPressure, peak}}
        .list();
}

// These two are frozen with the generator's version. They cover what a player would meet, so a prototype's label,
// shape, weight and index range are left out.
std::uint64_t prototype_hash(const Prototype& room) {
    Hash hash;
    hash.add(room.id).add(room.asset_key).add(Point{room.width, room.height}).add(room.entry).add(room.exit);
    for (const Platform& platform : room.platforms) {
        hash.add(platform.area()).add(static_cast<int>(platform.kind));
        if (platform.kind == PlatformKind::Spring) hash.add(platform.launch);
        if (platform.moves()) hash.add(platform.travel());
    }
    for (const Marker& marker : room.markers)
        hash.add(static_cast<int>(marker.type)).add(marker.class_name).add(marker.place());
    return hash.value();
}

std::uint64_t content_hash(const Run& run) {
    Hash hash;
    for (const RunLevel& level : run.levels) {
        hash.add(run.library->worlds[level.world]).add(count_of(level.rooms));
        for (const Room& room : level.rooms) {
            hash.add(static_cast<int>(room.type))
                .add(static_cast<std::int64_t>(run.library->room_hashes[room.prototype]));
            hash.add(room.origin).add(Point{room.difficulty.purity, room.difficulty.pressure});
        }
    }
    return hash.value();
}

}  // namespace stagesmith::run
