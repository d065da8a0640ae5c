#include "generators/run/hero_params.hpp"
#include "generators/run/stages.hpp"

#include <array>
#include <set>

namespace stagesmith::run {
namespace {

/// A bit for each place in a level, from bit 0 for room 1.
using Places = std::uint64_t;

constexpr Places place_bit(std::int32_t index) {
    return Places{1} << (index - 1);
}

Places places_of(const Prototype& room) {
    Places places = 0;
    for (std::int32_t index = std::max(1, room.min_index); index <= std::min(room.max_index, most_rooms_in_a_level);
         ++index)
        places |= place_bit(index);
    return places;
}

/// Such as "rooms 3–6, 9".
std::string places_text(Places places) {
    std::vector<std::string> runs;
    const auto has = [&](std::int32_t index) {
        return index <= most_rooms_in_a_level && (places & place_bit(index)) != 0;
    };
    for (std::int32_t first = 1; first <= most_rooms_in_a_level; ++first) {
        if (!has(first)) continue;
        std::int32_t last = first;
        while (has(last + 1)) ++last;
        runs.push_back(first == last ? text("{}", first) : text("{}–{}", first, last));
        first = last;
    }
    return text("{} {}", (places & (places - 1)) == 0 ? "room" : "rooms", joined(runs));
}

/// Where some plan may ask for each type.
std::array<Places, room_type_count> places_asked(const Params& params) {
    std::array<Places, room_type_count> asked{};
    const auto ask = [&](RoomType type, std::int32_t index) { asked[static_cast<int>(type)] |= place_bit(index); };
    for (std::int32_t count = params.room_count_min; count <= params.room_count_max; ++count) {
        const Slots slots(count, params);
        ask(RoomType::Start, 1);
        ask(RoomType::Shop, slots.shop);
        ask(RoomType::Rest, slots.rest);
        ask(RoomType::Boss, count);
        for (const std::int32_t index : slots.free) {
            ask(RoomType::Combat, index);
            if (params.reward_count_max > 0) ask(RoomType::Reward, index);
        }
        if (slots.most_elites == 0 || (params.elite_density == 0 && params.elite_count_min == 0)) continue;
        for (const std::int32_t index : slots.for_elites) ask(RoomType::Elite, index);
    }
    return asked;
}

void check_tags(const Prototype& room, std::span<const std::string> known_keys, std::vector<Problem>& problems) {
    if (room.min_index > room.max_index) {
        problems.push_back(
            {.rule = "index-order",
             .message = text("It is limited to rooms {} to {}, which is none.", room.min_index, room.max_index),
             .remedy = "Put the lower number first."});
    }
    if (room.asset_key.empty()) {
        problems.push_back({.rule = "asset-key",
                            .message = "It has no asset key.",
                            .remedy = "Give it the key that the game loads it by."});
    } else if (!known_keys.empty() && !std::binary_search(known_keys.begin(), known_keys.end(), room.asset_key)) {
        problems.push_back({.rule = "asset-key",
                            .message = text("'{}' is not one of the allowed asset keys.", room.asset_key),
                            .remedy = "Correct the key, or add it to the list.",
                            .params = {"known_asset_keys"}});
    }
}

void check_grade(RoomCheck& check, const Params& params) {
    if (!check.reachable || check.grade >= params.least_grade) return;
    Problem problem{
        .rule = "too-hard",
        .message = text("Its tightest jump is {}, and none may be harder than {}.", key_of(check.grade),
                        key_of(params.least_grade)),
        .remedy = text(
            "Make it shorter or lower, so that it still lands when it takes off {} units early, or allow harder jumps.",
            Decimal{leeway_of(params.least_grade, params.movement()), 2}),
        .params = {"least_grade"}};
    if (check.hardest_move >= 0) {
        const Move& move = check.moves[check.hardest_move];
        problem.message = text("The jump from platform {} to {} is {}, and none may be harder than {}.",
                               check.surfaces[move.from].platform, check.surfaces[move.to].platform,
                               key_of(check.grade), key_of(params.least_grade));
        problem.subject = subject(Part::Platform, check.surfaces[move.to].platform);
    }
    check.problems.push_back(std::move(problem));
}

/// Where speeds give the jump, they are what a problem of its gap or rise is mended with.
void blame_speeds(std::vector<Problem>& problems) {
    for (Problem& problem : problems) {
        if (std::erase(problem.params, "max_gap") + std::erase(problem.params, "max_rise") > 0)
            problem.params.insert(problem.params.begin(), {"jump_speed", "gravity", "run_speed"});
    }
}

/// Says why none of a world's rooms of one type can take the `missing` places.
Problem empty_pool(const CheckedLibrary& library, const std::string& world, RoomType type, Places missing) {
    Problem problem{.rule = "empty-pool",
                    .remedy = text("Add a room of type {} to {}.", key_of(type), world),
                    .params = {"library"}};
    std::vector<std::string> reasons;
    for (std::int32_t id = 0; id < count_of(*library.rooms); ++id) {
        const Prototype& room = (*library.rooms)[id];
        if (room.world != world || room.type != type) continue;
        const Problem* fault = first_error(library.checks[id].problems);
        const bool would_fit = (places_of(room) & missing) != 0;
        if (!would_fit) {
            reasons.push_back(text("{} is limited to rooms {}–{}", room.id, room.min_index, room.max_index));
        } else {
            reasons.insert(reasons.begin(), text("{} {}", room.id, fault ? "has dropped out" : "has a weight of 0"));
        }
        if (problem.subject && !(fault && would_fit)) continue;
        problem.subject = subject(Thing::Prototype, id);
        problem.remedy = text("{} {}, or add another {} room.", fault && would_fit ? "Mend" : "Let more places take",
                              room.id, key_of(type));
        if (fault && would_fit) problem.remedy += text(" Its fault: {}", fault->sentences());
        problem.params =
            fault && would_fit ? fault->params : std::vector<std::string>{"room_count_max", "room_count_min"};
        problem.params.emplace_back("library");
    }
    if (reasons.size() > 3) {
        reasons[2] = text("and {} more cannot serve", reasons.size() - 2);
        reasons.resize(3);
    }
    problem.message = text("{} has no {} room for {}{}{}.", title_of(world), key_of(type), places_text(missing),
                           reasons.empty() ? "" : ": ", joined(reasons));
    return problem;
}

void check_worlds(CheckedLibrary& library, const Params& params) {
    const RoomLibrary& rooms = *library.rooms;
    if (count_of(library.worlds) < params.level_count) {
        library.problems.push_back(
            {.rule = "too-few-worlds",
             .message = text("The library has {} world{s}, and a run of {} level{s} repeats none.",
                             library.worlds.size(), params.level_count),
             .remedy = "Lower the number of levels, or add worlds.",
             .params = {"level_count", "library"}});
    }
    const std::array<Places, room_type_count> asked = places_asked(params);
    for (std::int32_t world = 0; world < count_of(library.worlds); ++world) {
        const std::string& name = library.worlds[world];
        const auto size =
            std::count_if(rooms.begin(), rooms.end(), [&](const Prototype& room) { return room.world == name; });
        if (size < params.world_size_min) {
            library.problems.push_back({.rule = "small-world",
                                        .message = text("{} has {} prototype{s}, and a world needs {}.", title_of(name),
                                                        size, params.world_size_min),
                                        .remedy = "Add rooms to it, or lower the minimum rooms per world.",
                                        .params = {"world_size_min", "library"}});
        }
        for (int type = 0; type < room_type_count; ++type) {
            Places missing = asked[type];
            for (const std::int32_t id : library.pools[world * room_type_count + type])
                missing &= ~places_of(rooms[id]);
            if (missing == 0) continue;
            library.pool_faults[world * room_type_count + type] = count_of(library.problems);
            library.problems.push_back(empty_pool(library, name, static_cast<RoomType>(type), missing));
        }
    }
}

}  // namespace

Problem too_intricate(std::string_view rooms, std::size_t limit) {
    return {.rule = "library-too-intricate",
            .message = text("{} have more than the limit of {} moves between their ledges.", rooms, grouped(limit)),
            .remedy = "Merge their platforms, split the library, or weaken the jump.",
            .params = {"library", "max_gap", "max_rise", "max_drop"}};
}

void judge_joins(RoomJoins joins, const Prototype& room, RoomCheck& check) {
    const auto is_the_entry = [](const Problem& problem) { return problem.subject == subject(Part::Entry, 0); };
    // No room comes before a start, or after a boss.
    std::erase_if(check.problems, [&](const Problem& problem) {
        return problem.rule == "room-join" && joins != RoomJoins::Unchecked &&
               (joins == RoomJoins::Teleported ||
                room.type == (is_the_entry(problem) ? RoomType::Start : RoomType::Boss));
    });
    for (Problem& problem : check.problems) {
        if (problem.rule != "room-join") continue;
        problem.params = {"room_joins"};
        if (joins == RoomJoins::Unchecked) {
            problem.remedy += " Runs may still hold this room, unless room_joins says that the hero walks.";
            continue;
        }
        problem.severity = Severity::Error;
        problem.message = is_the_entry(problem)
                              ? "The hero cannot walk in: no level ground runs clear from the left edge to the entry."
                              : "The hero cannot walk out: no level ground runs clear from the exit to the right edge.";
        problem.remedy += text(
            " Or move the {} to ground at that edge. If the game teleports the hero between rooms, say so in "
            "room_joins.",
            is_the_entry(problem) ? "entry" : "exit");
    }
}

CheckedLibrary judge_library(const Params& params, std::shared_ptr<const RoomLibrary> rooms,
                             std::vector<RoomCheck> checks) {
    CheckedLibrary library{std::move(rooms), std::move(checks), {}, check_params(params), {}, {}, {}};
    const bool plans_exist = library.problems.empty();
    library.worlds = worlds_of(*library.rooms);
    library.pools.resize(library.worlds.size() * room_type_count);
    library.pool_faults.assign(library.pools.size(), -1);
    std::vector<std::string> known_keys = split_quoted(params.known_asset_keys, ",");
    // Presets from before quotes had a meaning may list keys that begin with one.
    for (std::string& key : split(params.known_asset_keys, ',')) {
        if (key.starts_with('"')) known_keys.push_back(std::move(key));
    }
    std::sort(known_keys.begin(), known_keys.end());

    std::set<std::string_view> ids;
    for (std::int32_t id = 0; id < count_of(library.checks); ++id) {
        const Prototype& room = (*library.rooms)[id];
        check_tags(room, known_keys, library.checks[id].problems);
        check_grade(library.checks[id], params);
        judge_joins(params.room_joins, room, library.checks[id]);
        if (params.jump_speed > 0) blame_speeds(library.checks[id].problems);
        library.room_hashes.push_back(prototype_hash(room));
        if (!ids.insert(room.id).second) {
            library.problems.push_back({.rule = "duplicate-id",
                                        .message = text("Two rooms have the id {}.", room.id),
                                        .remedy = "Rename one.",
                                        .params = {"library"},
                                        .subject = subject(Thing::Prototype, id)});
        }
        const auto world = std::find(library.worlds.begin(), library.worlds.end(), room.world) - library.worlds.begin();
        if (library.checks[id].usable() && room.weight > 0)
            library.pools[world * room_type_count + static_cast<int>(room.type)].push_back(id);
    }
    if (plans_exist) check_worlds(library, params);
    return library;
}

CheckedLibrary check_library(const Params& params, std::shared_ptr<const RoomLibrary> rooms,
                             const std::function<bool()>& cancelled) {
    if (!rooms) rooms = std::make_shared<const RoomLibrary>();
    const auto unchecked = [&](std::vector<Problem> problems) {
        return CheckedLibrary{rooms, {}, {}, std::move(problems), {}, {}, {}};
    };
    const Specs specs = generator().params;
    if (std::vector<Problem> problems = check_values(specs, to_values(specs, params)); !problems.empty())
        return unchecked(std::move(problems));
    if (std::vector<Problem> problems = check_jump(params); !problems.empty()) return unchecked(std::move(problems));

    std::vector<RoomCheck> checks;
    checks.reserve(rooms->size());
    std::size_t moves = 0;
    for (const Prototype& room : *rooms) {
        if (cancelled && cancelled()) return unchecked({cancellation()});
        checks.push_back(check_room(room, params.movement()));
        moves += checks.back().moves.size();
        if (moves > most_moves_in_a_library)
            return unchecked(
                {too_intricate(text("The library's first {} rooms", checks.size()), most_moves_in_a_library)});
    }
    return judge_library(params, std::move(rooms), std::move(checks));
}

}  // namespace stagesmith::run
