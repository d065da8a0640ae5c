#include "properties.hpp"
#include "support.hpp"

#include <stagesmith/rings.hpp>
#include <stagesmith/trace/trace.hpp>

#include <gmock/gmock.h>

namespace stagesmith::rings {
namespace {

using test::any_between;
using testing::HasSubstr;

Params with_bands(std::int32_t rings, std::vector<Band> bands) {
    Params params;
    params.ring_count = rings;
    params.bands = std::move(bands);
    return params;
}

std::string refusal_of(const Params& params) {
    const Report report = generate(params, 1).report;
    return report.passed() ? "passed" : report.first_error()->sentences();
}

/// How many elements of the band's type stand on its rings.
std::int32_t count_in(const Band& band, const Layout& layout, const Params& params) {
    return static_cast<std::int32_t>(
        std::count_if(layout.elements.begin(), layout.elements.end(), [&](const Element& element) {
            const Milli place = element.ring * one / (params.ring_count - 1);
            return element.type >= 0 && params.types[element.type].name == band.type && place >= band.from &&
                   place <= band.to;
        }));
}

TEST(Bands, ThatOverlapAreNotRefusedByTheOrderOfPlacing) {
    const Params params = with_bands(4, {{"enemy"}, {"trap", 350, 900, one, 3}, {"chest", 500, one, one, 4}});
    for (Seed seed = 0; seed < 2000; ++seed) {
        const Generated<Layout> made = generate(params, seed);
        ASSERT_TRUE(made.report.passed()) << seed;
        ASSERT_GE(count_in(params.bands[1], made.content, params), 3) << seed;
        ASSERT_GE(count_in(params.bands[2], made.content, params), 4) << seed;
    }
}

RC_GTEST_PROP(Bands, AreRefusedExactlyWhenSomeOfThemNeedMoreThanTheirRingsHold, ()) {
    Params params = with_bands(any_between(2, 5), {{"enemy"}});
    params.radius_min = 300 * one;
    params.radius_max = 900 * one;
    for (const char* type : {"elite", "prop", "trap", "chest"}) {
        const Milli from = any_between(0, 4) * 250;
        params.bands.push_back({type, from, std::min(one, from + any_between(0, 4) * 250), 0, any_between(0, 12)});
    }
    // Hall's condition, over every set of bands.
    bool fits = true;
    for (unsigned set = 0; set < 1U << params.bands.size(); ++set) {
        std::int32_t spare = 0;
        std::vector<bool> covered(params.ring_count);
        for (std::size_t band = 0; band < params.bands.size(); ++band) {
            for (std::int32_t ring = 0; (set >> band & 1) != 0 && ring < params.ring_count; ++ring) {
                const Milli place = ring * one / (params.ring_count - 1);
                covered[ring] = covered[ring] || (place >= params.bands[band].from && place <= params.bands[band].to);
            }
            spare -= (set >> band & 1) != 0 ? params.bands[band].least : 0;
        }
        fits = fits && spare + std::count(covered.begin(), covered.end(), true) * params.elements_max >= 0;
    }
    Trace trace;
    Context context{.trace = &trace};
    const Generated<Layout> made = generate(params, any_between(0, 1 << 30), context);
    RC_ASSERT(made.report.passed() == fits);
    for (const Band& band : params.bands) RC_ASSERT(!fits || count_in(band, made.content, params) >= band.least);
}

TEST(Bands, WhoseMostLeavesTooFewTypesLowerTheRingsCounts) {
    Params params = with_bands(6, {{"enemy", 0, one, one, 0, 36}});
    for (Seed seed = 0; seed < 50; ++seed) {
        const Generated<Layout> made = generate(params, seed);
        ASSERT_TRUE(made.report.passed()) << seed;
        EXPECT_EQ(count_in(params.bands[0], made.content, params), 36);
        EXPECT_THAT(test::rules_of(made.report.problems), testing::Contains("types-run-out"));
    }
    params.bands[0].most = 35;
    EXPECT_THAT(refusal_of(params), HasSubstr("Ring 5 needs 6 elements, and no band has a type left for it."));
}

TEST(Bands, AreNotSharedEvenlyWhereAnInnerRingCannotHoldItsShare) {
    Params params = with_bands(2, {{"prop", 0, one, one, 24}});
    params.radius_min = 40 * one;
    params.elements_max = 20;
    EXPECT_EQ(refusal_of(params), "passed");
}

TEST(Bands, ThatCannotBeMetNameTheRealCause) {
    EXPECT_THAT(refusal_of(with_bands(3, {{"enemy"}, {"chest", 600, 900, one, 1}})),
                HasSubstr("Band 2 needs 1 of type chest, but covers no ring: it runs from 60 % to 90 %, and the "
                          "nearest ring is at 50 %."));
    EXPECT_EQ(refusal_of(with_bands(3, {{"enemy"}, {"trap", 900, one, one, 7}, {"chest", 800, one, one, 6}})),
              "Bands 2 and 3 need 13 elements together, and they may stand on 1 ring, with space for 12. Widen one of "
              "those bands, lower its minimum count, or allow more elements on a ring.");
    Params unsafe = with_bands(3, {{"prop"}, {"trap", 0, 0, one, 1}});
    unsafe.spawn_safe_radius = 150 * one;
    EXPECT_THAT(refusal_of(unsafe), HasSubstr("inside the safe radius"));
}

TEST(Bands, ATypeOutsideItsBandGetsAWarning) {
    Params params;
    EXPECT_THAT(test::rules_of(generate(params, 4).report.problems), testing::Not(testing::Contains("outside-band")));
    params.bands[0].most = 2;
    params.bands[1].most = 2;
    const Generated<Layout> made = generate(params, 4);
    EXPECT_TRUE(made.report.passed());
    EXPECT_THAT(test::rules_of(made.report.problems), testing::Contains("outside-band"));
}

}  // namespace
}  // namespace stagesmith::rings
