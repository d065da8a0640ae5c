#include "support.hpp"

#include <stagesmith/base/parse.hpp>

#include <gmock/gmock.h>

namespace stagesmith {
namespace {

using test::error_of;
using testing::HasSubstr;

TEST(Rng, MatchesPublishedSplitMix64) {
    // The high halves of 0xe220a8397b1dcdaf and 0x6e789e6aa1b965f4, the first outputs from a state of 0.
    Rng rng(0);
    EXPECT_EQ(rng.next(), 0xe220a839U);
    EXPECT_EQ(rng.next(), 0x6e789e6aU);
}

TEST(Rng, RangesAreEvenAndIncludeBothEnds) {
    Rng rng(7, "test");
    std::map<int, int> counts;
    for (int i = 0; i < 50'000; ++i) ++counts[rng.between(-2, 2)];
    ASSERT_EQ(counts.size(), 5U);
    for (const auto& [value, count] : counts) EXPECT_NEAR(count, 10'000, 400) << value;
}

TEST(Rng, StagesAndItemsHaveTheirOwnStreams) {
    const std::set firsts{Rng(1, "rooms").next(), Rng(2, "rooms").next(), Rng(1, "loops").next(),
                          Rng(1, "rooms").for_item(0).next(), Rng(1, "rooms").for_item(1).next()};
    EXPECT_EQ(firsts.size(), 5U);
}

TEST(Rng, LotsForNeighbouringPlacesAreEvenAndUnrelated) {
    const Rng stream(1, "rooms");
    std::array<int, 16> counts{};
    for (int place = 0; place < 16'000; ++place) {
        Lots lots = stream.lots_for({place % 100, place / 100});
        int outcome = 0;
        for (int lot = 0; lot < 4; ++lot) outcome = 2 * outcome + lots.below(2);
        ++counts[outcome];
    }
    for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(Geometry, SquareRootRoundsDown) {
    for (const std::int64_t root : {1LL, 2LL, 3LL, 1000LL, 3'037'000'498LL}) {
        EXPECT_EQ(square_root(root * root), root);
        EXPECT_EQ(square_root(root * root - 1), root - 1);
    }
}

TEST(Text, FillsPatterns) {
    EXPECT_EQ(text("{} room{s}, {} door{s}", 1, 2), "1 room, 2 doors");
    EXPECT_EQ(text("{} {} {}", Decimal{3300, 2}, Decimal{-50}, Decimal{2000}), "3.30 -0.05 2");
    EXPECT_EQ(grouped(-1'234'567), "-1,234,567");
}

TEST(Parse, ReadsDecimalsAsPeopleWriteThem) {
    const std::map<std::string, std::int64_t> cases{{"2.75", 2750},
                                                    {" 2,75 ", 2750},
                                                    {"25%", 250},
                                                    {"1e3", 1'000'000},
                                                    {".5", 500},
                                                    {"0,125", 125},
                                                    {"0.25000000372529", 250},
                                                    {"2.0999999046325684", 2100},
                                                    {"-0.001", -1},
                                                    {"151.19999694824219", 151'200}};
    for (const auto& [typed, expected] : cases) {
        const Result<std::int64_t> value = parse_decimal(typed);
        ASSERT_TRUE(value) << typed;
        EXPECT_EQ(*value, expected) << typed;
    }
}

TEST(Parse, RefusesWhatItWouldHaveToGuess) {
    EXPECT_THAT(error_of(parse_decimal("1,000")), HasSubstr("two ways"));
    EXPECT_THAT(error_of(parse_decimal("0.3333")), HasSubstr("nearest is 0.333"));
    EXPECT_THAT(error_of(parse_decimal("1e300")), HasSubstr("too large"));
    for (const char* typed : {"", "-", "1.2.3", "nan", "12px", "e5"})
        EXPECT_THAT(error_of(parse_decimal(typed)), HasSubstr("not a number")) << typed;
}

TEST(Parse, ReadsSeeds) {
    EXPECT_EQ(parse_seed("0010").seed, 10U);
    EXPECT_EQ(parse_seed("8080.0").seed, 8080U);
    EXPECT_TRUE(parse_seed("8080.5").hashed);
    EXPECT_EQ(parse_seed(" 0xFF ").seed, 255U);
    EXPECT_EQ(parse_seed("-1").seed, 4'294'967'295U);
    EXPECT_FALSE(parse_seed("4294967295").hashed);
    EXPECT_TRUE(parse_seed("4294967296").hashed);
    EXPECT_TRUE(parse_seed("-2147483649").hashed);
    EXPECT_EQ(parse_seed("dragon ").seed, parse_seed("dragon").seed);
    EXPECT_NE(parse_seed("dragon").seed, parse_seed("龙").seed);
}

}  // namespace
}  // namespace stagesmith
