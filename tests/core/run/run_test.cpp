#include "generators/run/stages.hpp"
#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/io/library_file.hpp>

#include <gmock/gmock.h>

namespace stagesmith::run {
namespace {

using test::any_between;
using test::rules_of;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const RoomLibrary& built_in() {
    static const Preset preset = test::preset("run");
    return *preset.rooms.library;
}

Prototype& find(RoomLibrary& rooms, std::string_view world, RoomType type) {
    return *std::find_if(rooms.begin(), rooms.end(),
                         [&](const Prototype& room) { return room.world == world && room.type == type; });
}

Generated<Run> make(const Params& params, Seed seed, const RoomLibrary& rooms = built_in()) {
    Context context;
    return generate(
        params,
        std::make_shared<const CheckedLibrary>(check_library(params, std::make_shared<const RoomLibrary>(rooms))), seed,
        context);
}

TEST(RunVersion2, AWalledRoomDropsOutUnlessTheGameTeleportsTheHeroOrNoRoomLiesBeyondTheWall) {
    const auto with_a_wall = [](RoomType type, bool on_the_left) {
        RoomLibrary rooms = built_in();
        Prototype& room = find(rooms, "wasteland", type);
        room.platforms.push_back({on_the_left ? 0 : room.width - 100, 0, 100, room.height});
        return std::pair(std::make_shared<const RoomLibrary>(rooms), &room - rooms.data());
    };
    const auto verdict = [&](RoomJoins joins, RoomType type, bool on_the_left) {
        Params params = version_2_defaults();
        params.room_joins = joins;
        const auto [rooms, id] = with_a_wall(type, on_the_left);
        const RoomCheck check = check_library(params, rooms).checks[id];
        return text("{} {}", check.usable() ? "usable" : "dropped", joined(rules_of(check.problems)));
    };
    ASSERT_EQ(version_2_defaults().room_joins, RoomJoins::Walked);
    for (const bool on_the_left : {true, false}) {
        EXPECT_EQ(verdict(RoomJoins::Walked, RoomType::Combat, on_the_left), "dropped room-join");
        EXPECT_EQ(verdict(RoomJoins::Teleported, RoomType::Combat, on_the_left), "usable ");
        EXPECT_EQ(verdict(Params{}.room_joins, RoomType::Combat, on_the_left), "usable room-join");
        EXPECT_EQ(verdict(RoomJoins::Walked, RoomType::Start, on_the_left),
                  on_the_left ? "usable " : "dropped room-join");
        EXPECT_EQ(verdict(RoomJoins::Walked, RoomType::Boss, on_the_left),
                  on_the_left ? "dropped room-join" : "usable ");
    }
    const auto [rooms, walled] = with_a_wall(RoomType::Combat, true);
    const RoomCheck check = check_library(version_2_defaults(), rooms).checks[walled];
    EXPECT_THAT(check.problems.at(0).remedy,
                HasSubstr(text("Move platform {} out of the way.", (*rooms)[walled].platforms.size() - 1)));
    for (Seed seed = 0; seed < 50; ++seed) {
        const Generated<run::Run> made = make(version_2_defaults(), seed, *rooms);
        ASSERT_TRUE(made.report.passed());
        for (const RunLevel& level : made.content.levels)
            EXPECT_EQ(std::ranges::count(level.rooms, walled, &Room::prototype), 0);
    }
}

TEST(RunVersion2, NoRoomFollowsItselfNoRewardsMeetAndWeightCounts) {
    Params params = version_2_defaults();
    params.reward_count_min = 2;
    params.reward_count_max = 4;
    params.room_count_min = 9;
    RoomLibrary rooms = built_in();
    Prototype& rare = find(rooms, rooms.front().world, RoomType::Combat);
    rare.weight = 10;
    rare.min_index = 1;
    const auto library =
        std::make_shared<const CheckedLibrary>(check_library(params, std::make_shared<const RoomLibrary>(rooms)));
    int fights = 0;
    int rare_fights = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        Context context;
        const auto made = generate(params, library, seed, context);
        ASSERT_TRUE(made.report.passed()) << seed;
        for (const RunLevel& level : made.content.levels) {
            for (std::size_t i = 1; i < level.rooms.size(); ++i) {
                const Room& room = level.rooms[i];
                EXPECT_NE(room.prototype, level.rooms[i - 1].prototype) << seed;
                EXPECT_FALSE(room.type == RoomType::Reward && level.rooms[i - 1].type == RoomType::Reward) << seed;
                fights += room.type == RoomType::Combat && rooms[room.prototype].world == rare.world ? 1 : 0;
                rare_fights += rooms[room.prototype].id == rare.id ? 1 : 0;
            }
        }
    }
    EXPECT_LT(rare_fights * 10, fights);
}

TEST(BuiltInRooms, AllPassCleanlyAndAThirdNeedARealJump) {
    std::map<std::string, std::vector<int>> types;
    int broken = 0;
    for (const Prototype& room : built_in()) {
        types.try_emplace(room.world, room_type_count).first->second[static_cast<int>(room.type)]++;
        EXPECT_THAT(rules_of(check_room(room, Params{}.movement()).problems), ElementsAre()) << room.id;
        Params weak;
        weak.max_gap = 1500;
        weak.max_rise = 1200;
        broken += check_room(room, weak.movement()).reachable ? 0 : 1;
    }
    EXPECT_EQ(types.size(), 3U);
    for (const auto& [world, counts] : types) EXPECT_THAT(counts, ElementsAre(1, 5, 2, 1, 1, 1, 1)) << world;
    EXPECT_GE(broken, 12);
}

RC_GTEST_PROP(RunRules, AnyPlanIsKeptOrItsConflictIsNamed, ()) {
    Params params;
    params.room_count_min = any_between(4, 12);
    params.room_count_max = params.room_count_min + any_between(0, 30);
    params.elite_density = any_between(0, one);
    params.elite_count_min = any_between(0, 2);
    params.elite_first_room = any_between(1, 6);
    params.reward_count_min = any_between(0, 2);
    params.reward_count_max = params.reward_count_min + any_between(0, 3);
    params.rest_before_boss = any_between(1, 3);
    params.pressure_cap = any_between(0, 1) * any_between(one, 60 * one);
    for (Milli* weight :
         {&params.base_pressure, &params.upgrade_weight, &params.weapon_mod_weight, &params.synergy_weight})
        *weight = any_between(0, 2) * any_between(0, 50 * one);
    for (Milli* weight : {&params.progress_weight, &params.world_weight})
        *weight = 100 + any_between(0, 1) * any_between(0, 50 * one);
    const Report report = make(params, any_between(0, 1 << 30)).report;
    const bool explained = report.passed() || report.first_error()->rule.ends_with("-conflict");
    RC_ASSERT(explained);
}

TEST(Run, ConflictsAreNamed) {
    Params params;
    params.elite_count_min = 2;
    EXPECT_THAT(make(params, 1).report.first_error()->message, HasSubstr("A level of 6 rooms holds 1 elite"));

    RoomLibrary rooms = built_in();
    Prototype& shop = find(rooms, "cyberpunk", RoomType::Shop);
    shop.min_index = 9;
    shop.max_index = 12;
    EXPECT_EQ(make({}, 1, rooms).report.first_error()->message,
              "Cyberpunk has no shop room for rooms 3–6: " + shop.id + " is limited to rooms 9–12.");
}

TEST(Run, ARoomThatDropsOutIsReportedAndNeverUsed) {
    RoomLibrary rooms = built_in();
    Prototype& room = find(rooms, "wasteland", RoomType::Combat);
    room.asset_key.clear();
    const auto made = make({}, 1, rooms);
    ASSERT_TRUE(made.report.passed());
    EXPECT_THAT(made.report.problems.at(0).message, HasSubstr("Room '" + room.id + "' drops out"));
    EXPECT_THAT(made.content.library->pools[static_cast<int>(RoomType::Combat)],
                testing::Not(Contains(&room - rooms.data())));
}

TEST(Run, TheLibraryAsAWholeIsChecked) {
    RoomLibrary rooms = built_in();
    rooms[1].id = rooms[2].id;
    Params params;
    params.level_count = 4;
    params.world_size_min = 13;
    EXPECT_THAT(rules_of(make(params, 1, rooms).report.problems),
                testing::IsSupersetOf({"duplicate-id", "too-few-worlds", "small-world"}));
    params = {};
    params.known_asset_keys = "rooms/other";
    EXPECT_THAT(make(params, 1).report.problems.at(0).message, HasSubstr("is not one of the allowed asset keys"));
}

TEST(Run, PicksFollowTheWeights) {
    RoomLibrary rooms = built_in();
    Prototype heavy = find(rooms, "wasteland", RoomType::Boss);
    heavy.id = "heavy";
    heavy.weight *= 3;
    rooms.push_back(heavy);
    const auto library =
        std::make_shared<const CheckedLibrary>(check_library({}, std::make_shared<const RoomLibrary>(rooms)));
    int picked = 0;
    Context context;
    for (Seed seed = 0; seed < 2000; ++seed) {
        const auto made = generate({}, library, seed, context);
        for (const RunLevel& level : made.content.levels) picked += level.rooms.back().prototype == 36 ? 1 : 0;
    }
    EXPECT_NEAR(picked, 1500, 80);
}

/// The rules that a sound run of 12-room levels breaks after some damage.
std::vector<std::string> after(const std::function<void(std::vector<Room>&, Run&)>& damage) {
    Params params;
    params.room_count_min = 12;
    params.elite_density = 0;
    params.reward_count_max = 0;
    Run run = make(params, 2).content;
    damage(run.levels[1].rooms, run);
    return rules_of(broken_rules(run, params));
}

using Rooms = std::vector<Room>;
using Whole = Run;

TEST(RunJudge, CatchesEachKindOfDamage) {
    EXPECT_THAT(after([](Rooms&, Whole&) {}), ElementsAre());
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { std::swap(rooms[5].type, rooms[6].type); }), Contains("fixed-room"));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms[2].type = rooms[3].type = RoomType::Elite; }),
                testing::IsSupersetOf({"elite-early", "elite-pair", "wrong-prototype"}));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms[1].type = RoomType::Reward; }),
                testing::IsSupersetOf({"reward-count", "pressure-type"}));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms[2].prototype = rooms[1].prototype; }),
                Contains("needless-repeat"));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms[4].origin.y += 1; }), Contains("room-offset"));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms.back().difficulty.pressure = 1; }),
                testing::IsSupersetOf({"boss-pressure", "pressure-order"}));
    EXPECT_THAT(after([](Rooms& rooms, Whole&) { rooms[0].difficulty.upgrade_score = 0; }),
                Contains("difficulty-context"));
    EXPECT_THAT(after([](Rooms&, Whole& run) { run.levels[1].world = run.levels[0].world; }), Contains("world-repeat"));
}

TEST(LibraryFile, ASavedPresetPointsAtItsLibraryAndAnExportCarriesIt) {
    const test::Scratch folder;
    RoomLibrary rooms = built_in();
    rooms[0].label = "龙";
    std::filesystem::create_directory(folder / "presets");
    ASSERT_TRUE(io::save_file(folder / "rooms.json", io::library_json(rooms)));
    const Preset preset = test::preset("run", "library=" + io::path_text(folder / "rooms.json"));
    ASSERT_TRUE(io::save_preset(folder / "presets/p.json", preset));
    EXPECT_THAT(*io::read_file(folder / "presets/p.json"), HasSubstr(R"("library": "../rooms.json")"));
    EXPECT_TRUE(*io::open_source(folder / "presets/p.json")->preset.rooms.library == rooms);

    std::filesystem::remove(folder / "rooms.json");
    EXPECT_THAT(test::error_of(io::open_source(folder / "presets/p.json")), HasSubstr("rooms.json: cannot open it"));
    EXPECT_TRUE(*io::read_source(io::preset_json(preset))->preset.rooms.library == rooms);
}

}  // namespace
}  // namespace stagesmith::run
