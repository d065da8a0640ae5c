#include <stagesmith/base/angle.hpp>

#include <array>

namespace stagesmith {
namespace {

constexpr int fraction_bits = 30;
constexpr std::int64_t unit = std::int64_t{1} << fraction_bits;

/// round(sin(degrees) * 2^30) for 0 to 90. It is committed because std::sin differs between platforms.
constexpr std::array<std::int32_t, 91> sines{
    0,          18739379,   37473049,   56195305,   74900443,   93582766,   112236583,  130856211,  149435979,
    167970228,  186453311,  204879599,  223243478,  241539355,  259761657,  277904834,  295963357,  313931728,
    331804471,  349576144,  367241333,  384794656,  402230767,  419544355,  436730145,  453782903,  470697435,
    487468587,  504091252,  520560366,  536870912,  553017922,  568996477,  584801711,  600428808,  615873009,
    631129609,  646193961,  661061475,  675727625,  690187940,  704438018,  718473518,  732290163,  745883746,
    759250125,  772385229,  785285058,  797945680,  810363241,  822533958,  834454122,  846120104,  857528349,
    868675383,  879557810,  890172315,  900515665,  910584710,  920376381,  929887697,  939115760,  948057759,
    956710970,  965072759,  973140576,  980911966,  988384560,  995556083,  1002424350, 1008987269, 1015242840,
    1021189159, 1026824413, 1032146887, 1037154959, 1041847103, 1046221891, 1050277989, 1054014162, 1057429273,
    1060522280, 1063292242, 1065738315, 1067859754, 1069655912, 1071126243, 1072270298, 1073087729, 1073578288,
    1073741824};

/// round(pi / 180 * 2^30).
constexpr std::int64_t radians_a_degree = 18740330;

std::int32_t scaled(std::int64_t fraction, Milli radius) {
    return static_cast<std::int32_t>((fraction * radius + unit / 2) >> fraction_bits);
}

}  // namespace

Point polar(Milli radius, Angle angle) {
    angle = within_a_turn(angle);
    const Angle in_quarter = angle % (full_turn / 4);
    const std::int64_t sine = sines[in_quarter / one];
    const std::int64_t cosine = sines[90 - in_quarter / one];
    // What is left is under a degree, so two terms of each series are exact to a part in 10^8.
    const std::int64_t rest = in_quarter % one * radians_a_degree / one;
    const std::int64_t rest_squared = rest * rest >> fraction_bits;
    const std::int64_t rest_cosine = unit - rest_squared / 2;
    const std::int64_t rest_sine = rest - (rest * rest_squared >> fraction_bits) / 6;
    const std::int32_t x = scaled((cosine * rest_cosine - sine * rest_sine) >> fraction_bits, radius);
    const std::int32_t y = scaled((sine * rest_cosine + cosine * rest_sine) >> fraction_bits, radius);
    const std::array<Point, 4> quarters{{{x, y}, {-y, x}, {-x, -y}, {y, -x}}};
    return quarters[angle / (full_turn / 4)];
}

Angle angle_of(Point point) {
    if (point == Point{}) return 0;
    constexpr Milli long_radius = 1'000'000 * one;
    const bool is_in_second_half = point.y < 0 || (point.y == 0 && point.x < 0);
    Angle low = is_in_second_half ? full_turn / 2 : 0;
    for (Angle high = low + full_turn / 2; high - low > 1;) {
        const Angle middle = (low + high) / 2;
        const Point way = polar(long_radius, middle);
        (std::int64_t{way.x} * point.y >= std::int64_t{way.y} * point.x ? low : high) = middle;
    }
    return low;
}

}  // namespace stagesmith
