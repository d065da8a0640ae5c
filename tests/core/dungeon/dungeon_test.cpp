#include "generators/dungeon/stages.hpp"
#include "support.hpp"

#include <gmock/gmock.h>

namespace stagesmith::dungeon {
namespace {

using test::rules_of;
using testing::Contains;
using testing::ElementsAre;

Params params_with(std::string_view settings) {
    return from_values<Params>(generator().params, test::preset("dungeon", settings).params);
}

Floor floor_of(const Params& params, Seed seed) {
    return generate(params, seed).content.floors.at(0);
}

TEST(Dungeon, ACrowdedGridSucceedsOnEverySeed) {
    for (const int gap : {1, Params{}.room_gap}) {
        Params params =
            params_with("width=20 height=20 room_count_min=5 room_count_max=10 room_width_max=6 room_height_max=8");
        params.room_gap = gap;
        Context context;
        std::int32_t retries = 0;
        for (Seed seed = 0; seed < 10'000; ++seed) {
            const Report report = generate(params, seed, context).report;
            ASSERT_TRUE(report.passed()) << "gap " << gap << ", seed " << seed;
            retries += report.retries;
        }
        EXPECT_GT(retries, 0) << "this grid is meant to reach the retries";
    }
}

TEST(Dungeon, TooFewRoomsIsACountedRetryAndThenAnError) {
    const Report report =
        generate(params_with("width=41 height=41 room_gap=1 room_count_min=100 room_count_max=100"), 1).report;
    EXPECT_THAT(rules_of(report.problems), ElementsAre("too-few-rooms"));
    EXPECT_EQ(report.retries, 15);
    EXPECT_THAT(report.problems[0].params, Contains("room_count_min"));
}

TEST(Dungeon, FewerRoomsThanDrawnIsOnlyAWarning) {
    const Report report = generate(params_with("room_count_min=5 room_count_max=5000"), 1).report;
    EXPECT_TRUE(report.passed());
    EXPECT_THAT(rules_of(report.problems), ElementsAre("room-shortfall"));
}

TEST(Dungeon, BadTypedParametersAreReportedAndNeverUsed) {
    Params params;
    params.width = -5;
    params.room_count_min = 20;
    EXPECT_THAT(rules_of(generate(params, 1).report.problems), ElementsAre("out-of-range", "range-order"));
    EXPECT_THAT(rules_of(generate(params_with("width=4"), 1).report.problems), ElementsAre("room-too-large"));
}

TEST(Dungeon, LootOddsMoveNothingBeforeTheirStage) {
    const Floor poor = floor_of(params_with("chest_chance=0"), 5);
    const Floor rich = floor_of(params_with("chest_chance=1"), 5);
    EXPECT_TRUE(poor.cells == rich.cells);
    for (int room = 0; room < count_of(rich.rooms); ++room) {
        const auto is_its_chest = [room](const Entity& entity) {
            return entity.type == EntityType::Chest && entity.room == room;
        };
        EXPECT_EQ(std::count_if(poor.entities.begin(), poor.entities.end(), is_its_chest), 0);
        if (rich.rooms[room].type != normal_room) continue;
        EXPECT_EQ(std::count_if(rich.entities.begin(), rich.entities.end(), is_its_chest), 1);
    }
}

TEST(Dungeon, ANarrowedCorridorIsWideWhereThereIsSpace) {
    const Params params = params_with(
        "width=60 height=60 room_count_min=2 room_count_max=2 room_width_max=3 room_height_max=3 room_gap=20 "
        "corridor_width=4");
    const Generated<Dungeon> made = generate(params, 3);
    EXPECT_THAT(rules_of(made.report.problems), ElementsAre("corridor-narrowed"));
    const Grid<Cell>& cells = made.content.floors[0].cells;
    int wide_places = 0;
    for (int index = 0; index < cells.bounds().area(); ++index) {
        const Point at = cells.point(index);
        const auto is_corridor = [&](Point cell) {
            return cells.bounds().contains(cell) && cells[cell] == Cell::Corridor;
        };
        const std::array<Point, 4> corners = corners_of({at.x, at.y, 4, 4});
        wide_places += std::all_of(corners.begin(), corners.end(), is_corridor) ? 1 : 0;
    }
    EXPECT_GE(wide_places, 12);
}

TEST(Dungeon, WallPiecesFollowFromMasks) {
    const auto piece = [](std::uint8_t mask) {
        return std::pair(wall_piece(mask).piece, rotation_of(wall_piece(mask).facing));
    };
    EXPECT_EQ(piece(0), std::pair(Piece::Post, 0));
    EXPECT_EQ(piece(64), std::pair(Piece::End, 270));
    EXPECT_EQ(piece(4 + 64), std::pair(Piece::Straight, 90));
    EXPECT_EQ(piece(4 + 8 + 16), std::pair(Piece::Corner, 90));
    EXPECT_EQ(piece(16 + 64 + 1), std::pair(Piece::Junction, 180));
    EXPECT_EQ(piece(255), std::pair(Piece::Cross, 0));
}

}  // namespace
}  // namespace stagesmith::dungeon
