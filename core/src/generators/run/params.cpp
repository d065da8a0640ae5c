#include "generators/run/hero_params.hpp"
#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

void add_library(SpecBuilder& specs) {
    specs.group("Library", Stage::Library);
    specs.text(
        member<&Params::library>,
        {"library", "Room library", "builtin:1, builtin:2, or the path of a room library, relative to the preset."},
        {1, 4096});
    specs.count(member<&Params::world_size_min>,
                {"world_size_min", "Minimum rooms per world", "The fewest prototypes that each world must have."},
                {{1, most_rooms_in_a_library}, {1, 30}, "rooms"});
    specs.text(member<&Params::known_asset_keys>,
               {"known_asset_keys", "Allowed asset keys",
                "The asset keys that the game has, with commas between, and in double quotes where one has a comma. A "
                "room with another drops out. Empty takes any."},
               {0, 1 << 20});
    specs.choice(member<&Params::room_joins>,
                 {"room_joins", "Hero between rooms",
                  "If the hero walks, a room drops out unless level ground runs clear from its entry and exit to its "
                  "edges. If the game teleports it from exit to entry, they may be anywhere. Unchecked only warns."},
                 {{"unchecked", "Is not checked"}, {"walked", "Walks"}, {"teleported", "Is teleported"}});
}

void add_plan(SpecBuilder& specs) {
    specs.group("Plan", Stage::Worlds);
    specs.count(member<&Params::level_count>,
                {"level_count", "Levels per run", "Levels in a run, each in a world of its own."}, {{1, 16}, {1, 6}});
    specs.group("Plan", Stage::Plan);
    specs.range(ParamKind::Count, member<&Params::room_count_min>, member<&Params::room_count_max>,
                {"room_count", "Rooms per level", "Rooms in a level, with its start, shop, rest and boss."},
                {{4, most_rooms_in_a_level}, {4, 20}});
    specs.chance(member<&Params::elite_density>,
                 {"elite_density", "Combat rooms made elite",
                  "The share of combat rooms that become elite, as far as they can without standing side by side."});
    const Scale few{{0, most_rooms_in_a_level}, {0, 5}};
    specs.count(member<&Params::elite_count_min>,
                {"elite_count_min", "Minimum elites per level", "Every level has at least this many elite rooms."},
                few);
    specs.count(member<&Params::elite_first_room>,
                {"elite_first_room", "Earliest elite room", "The earliest room that may be elite."},
                {{1, most_rooms_in_a_level}, {2, 12}});
    specs.range(ParamKind::Count, member<&Params::reward_count_min>, member<&Params::reward_count_max>,
                {"reward_count", "Reward rooms per level",
                 "Reward rooms in a level. Beyond the least, they leave one combat room."},
                few);
    specs.flag(member<&Params::separate_rewards>,
               {"separate_rewards", "Keep rewards apart", "No two reward rooms stand side by side."});
    specs.count(member<&Params::rest_before_boss>,
                {"rest_before_boss", "Distance from rest to boss",
                 "How many rooms before the boss the rest stands. At 1 it is second last."},
                {{1, most_rooms_in_a_level}, {1, 5}, "rooms"});
    specs.group("Plan", Stage::Pick);
    specs.choice(
        member<&Params::repeats>,
        {"repeats", "Room repeats",
         "With Least used first, no room repeats while another remains, so weight matters little. With the others, "
         "weight sets how often a room is picked."},
        {{"least_used", "Least used first"}, {"not_adjacent", "Not in a row"}, {"allow", "Allowed"}});
}

void add_difficulty(SpecBuilder& specs) {
    specs.group("Difficulty", Stage::Difficulty);
    specs.decimal(
        member<&Params::purity>,
        {"purity", "Player's build focus", "How far the player is taken to keep to one kind of upgrade, from 0 to 1."},
        {{0, one}, {0, one}});
    specs.decimal(member<&Params::pressure_cap>,
                  {"pressure_cap", "Pressure cap before boss", "No room before a boss goes above this; 0 for no cap."},
                  {{0, 100'000 * one}, {0, 100 * one}});
    // The least values here keep pressure strictly rising, whatever the others are.
    const Scale factor{{1050, 10 * one}, {1050, 4 * one}, "×"};
    specs.decimal(
        member<&Params::elite_factor>,
        {"elite_factor", "Elite room pressure", "An elite room's pressure, beside a combat room's in its place."},
        factor);
    specs.decimal(member<&Params::boss_factor>,
                  {"boss_factor", "Boss room pressure", "A boss room's pressure, beside a combat room's in its place."},
                  factor);

    specs.group("Pressure weights", Stage::Difficulty, true);
    const Scale weight{{0, 100 * one}, {0, 12 * one}};
    const Scale rising{{100, 100 * one}, {100, 12 * one}};
    specs.decimal(member<&Params::base_pressure>,
                  {"base_pressure", "Base pressure", "The pressure that every fight starts from."},
                  {weight.limits, {0, 30 * one}});
    specs.decimal(member<&Params::progress_weight>,
                  {"progress_weight", "Pressure gain over a level", "Pressure gained from a level's start to its end."},
                  rising);
    specs.decimal(member<&Params::upgrade_weight>,
                  {"upgrade_weight", "Pressure per upgrade", "Pressure for each point of upgrade score."}, weight);
    specs.decimal(member<&Params::weapon_mod_weight>,
                  {"weapon_mod_weight", "Pressure per weapon mod", "Pressure for each weapon mod."}, weight);
    specs.decimal(member<&Params::world_weight>,
                  {"world_weight", "Pressure per world", "Pressure for each world entered."}, rising);
    specs.decimal(member<&Params::synergy_weight>,
                  {"synergy_weight", "Pressure per synergy", "Pressure for each synergy."}, weight);
    specs.decimal(member<&Params::purity_weight>,
                  {"purity_weight", "Pressure from build focus", "Pressure at a build focus of 1."}, weight);
}

/// The first rule that a level of this length cannot keep.
std::optional<Problem> conflict_at(std::int32_t count, const Params& params) {
    const Slots slots(count, params);
    if (slots.rest <= 1 || slots.rest == slots.shop) {
        return Problem{
            .rule = "rest-conflict",
            .message =
                text("In a level of {} rooms, a rest {} before the boss would {}.", count, params.rest_before_boss,
                     slots.rest <= 1 ? "not come after the start" : text("take the shop's place, room {}", slots.shop)),
            .remedy = "Move the rest nearer the boss, or make levels longer.",
            .params = {"rest_before_boss", "room_count_min"}};
    }
    if (params.reward_count_min > count_of(slots.free)) {
        return Problem{.rule = "reward-conflict",
                       .message = text("A level of {} rooms has {} free place{s}, and {} reward{s} must fit.", count,
                                       slots.free.size(), params.reward_count_min),
                       .remedy = "Ask for fewer rewards, or make levels longer.",
                       .params = {"reward_count_min", "room_count_min"}};
    }
    if (params.separate_rewards && params.reward_count_min > most_apart(slots.free)) {
        return Problem{
            .rule = "reward-conflict",
            .message = text("A level of {} rooms holds {} reward{s} that are never side by side, and {} are needed.",
                            count, most_apart(slots.free), params.reward_count_min),
            .remedy = "Ask for fewer rewards, let them stand side by side, or make levels longer.",
            .params = {"reward_count_min", "separate_rewards", "room_count_min"}};
    }
    if (params.elite_count_min > slots.most_elites) {
        return Problem{
            .rule = "elite-conflict",
            .message =
                text("A level of {} rooms holds {} elite{s} from room {} on, never side by side{}, and {} are needed.",
                     count, slots.most_elites, params.elite_first_room,
                     params.reward_count_min > 0 ? " and leaving space for its rewards" : "", params.elite_count_min),
            .remedy = "Ask for fewer elites, allow them earlier, or make levels longer.",
            .params = {"elite_count_min", "room_count_min", "elite_first_room"}};
    }
    return std::nullopt;
}

}  // namespace

Params version_2_defaults() {
    Params params;
    params.repeats = Repeats::NotAdjacent;
    params.separate_rewards = true;
    params.room_joins = RoomJoins::Walked;
    return params;
}

std::vector<ParamSpec> param_specs(const Params& defaults) {
    SpecBuilder specs;
    add_library(specs);
    add_hero(specs);
    add_plan(specs);
    add_difficulty(specs);
    specs.reroll<Params>(Stage::Worlds, {"reroll_worlds", "World order", "Draws the order of the worlds again."});
    specs.reroll<Params>(Stage::Plan,
                         {"reroll_plan", "Level plans", "Keeps the worlds, and plans new lengths and room types."});
    specs.reroll<Params>(Stage::Pick,
                         {"reroll_pick", "Choice of rooms", "Keeps the room types, and picks other rooms for them."});
    return specs.finish(defaults);
}

std::vector<Problem> check_params(const Params& params) {
    const Specs specs = generator().params;
    std::vector<Problem> problems = check_values(specs, to_values(specs, params));
    if (problems.empty()) problems = check_jump(params);
    for (std::int32_t count = params.room_count_min; count <= params.room_count_max && problems.empty(); ++count) {
        if (std::optional<Problem> conflict = conflict_at(count, params)) problems.push_back(std::move(*conflict));
    }
    return problems;
}

}  // namespace stagesmith::run
