#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

Description describe_room(const Run& run, std::int32_t order, std::int32_t position) {
    const Room& room = run.levels[order].rooms[position];
    Description description{text("Level {}, room {}", order + 1, position + 1),
                            {{"Type", title_of(key_of(room.type))}}};
    if (room.prototype < 0) return description;
    description.facts.insert(description.facts.end(),
                             {{"Library room", run.prototype_of(room).id},
                              {"Tightest move", demand_text(run.library->checks[room.prototype].tightest)},
                              {"Grade", title_of(key_of(run.library->checks[room.prototype].grade))},
                              {"Abilities needed", needs_text(run.library->checks[room.prototype].needs)},
                              {"Upgrade score", decimal_text({room.difficulty.upgrade_score})},
                              {"Pressure", decimal_text({room.difficulty.pressure})}});
    return description;
}

}  // namespace

std::string verdict_text(const RoomCheck& check) {
    if (const Problem* fault = first_error(check.problems)) {
        if (fault->rule == "uncrossable") return "cannot be crossed";
        if (fault->rule == "too-hard") return "is too hard";
        if (fault->rule == "room-join") return "does not join";
        return fault->rule == "trap" ? "strands the player" : "has a fault";
    }
    if (check.tightest.kind == Demand::Kind::Leeway) return "can be crossed";
    return check.tightest.kind == Demand::Kind::None ? "no jump needed"
                                                     : text("margin {}", Decimal{check.tightest.margin(), 2});
}

Description describe_prototype(const Prototype& room, const RoomCheck& check) {
    Description description{
        room.id, {{"Kind", text("{}, {}", title_of(key_of(room.type)), room.world)}, {"Verdict", verdict_text(check)}}};
    if (check.miss) description.facts.push_back({"Nearest miss", check.miss->reason});
    if (!check.needs.empty())
        description.facts.push_back(
            {check.reachable && check.traps.empty() ? "Needs" : "Would pass with", needs_text(check.needs)});
    if (!check.reachable) return description;
    description.facts.insert(description.facts.end(),
                             {{"Grade", title_of(key_of(check.grade))},
                              {"Tightest", demand_text(check.tightest)},
                              {"Requires a jump", check.requires_jump ? "yes" : "no"},
                              {"Requires vertical travel", check.requires_vertical_travel ? "yes" : "no"}});
    return description;
}

Description describe_subject(const Run& run, const Params& /*params*/, Subject subject) {
    if (is_in(subject, Thing::Prototype, run.library->checks)) {
        return describe_prototype((*run.library->rooms)[subject.index], run.library->checks[subject.index]);
    }
    if (is_in(subject, Thing::Level, run.levels)) {
        const RunLevel& level = run.levels[subject.index];
        return {text("Level {}", subject.index + 1),
                {{"World", run.library->worlds[level.world]},
                 {"Seed", text("{}", level.seed)},
                 {"Rooms", text("{}", level.rooms.size())},
                 {"Assets to load", text("{}", run.asset_keys(level).size())}}};
    }
    const std::int32_t order = subject.index / most_rooms_in_a_level;
    const std::int32_t position = subject.index % most_rooms_in_a_level;
    const bool exists = is_in({subject.kind, order}, Thing::Room, run.levels) &&
                        is_in({subject.kind, position}, Thing::Room, run.levels[order].rooms);
    return exists ? describe_room(run, order, position) : Description{};
}

Description describe_place(const Run& /*run*/, Point /*point*/) {
    // The picture lays levels out in rows, so a point of it is no place in the game.
    return {};
}

}  // namespace stagesmith::run
