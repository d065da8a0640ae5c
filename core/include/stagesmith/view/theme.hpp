#pragma once

#include <stagesmith/trace/role.hpp>

#include <cstddef>

namespace stagesmith::view {

/// Not premultiplied. The bytes are in the order that PNG and OpenGL use.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }

    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            255};
}

/// `from` at 0 and `to` at 1.
Colour mix(Colour from, Colour to, float amount);

/// `top` laid over `under`, by their opacities.
constexpr Colour over(Colour under, Colour top) {
    const int shown = under.alpha * (255 - top.alpha) / 255;
    const int alpha = top.alpha + shown;
    if (shown == 0) return top;
    const auto channel = [&](int below, int above) {
        return static_cast<std::uint8_t>((below * shown + above * top.alpha) / alpha);
    };
    return {channel(under.red, top.red), channel(under.green, top.green), channel(under.blue, top.blue),
            static_cast<std::uint8_t>(alpha)};
}

/// Neighbouring numbers get colours that are easy to tell apart.
Colour zone_colour(std::size_t number);

/// Dark at 0 and bright at 1, so that it reads without colour too.
Colour heat_colour(float heat);

namespace palette {
inline constexpr Colour canvas = rgb(0x101318);
inline constexpr Colour panel = rgb(0x1a1e26);
inline constexpr Colour control = rgb(0x272d38);
inline constexpr Colour line = rgb(0x323a48);
inline constexpr Colour text = rgb(0xe3e7ee);
inline constexpr Colour muted = rgb(0x8e98a9);
inline constexpr Colour accent = rgb(0x5aa9ff);
inline constexpr Colour good = rgb(0x4fd6a8);
inline constexpr Colour warning = rgb(0xf0a94b);
inline constexpr Colour error = rgb(0xff6b6b);
inline constexpr Colour loot = rgb(0xf2cf5b);
inline constexpr Colour violet = rgb(0xb48cff);
inline constexpr Colour cyan = rgb(0x6fd6e8);
inline constexpr Colour stone = rgb(0x566079);
}  // namespace palette

enum class Symbol : std::uint8_t {
    Dot,
    RingedDot,
    Ring,
    Triangle,
    Diamond,
    Chest,
    Square,
    Cross,
    Spark,
    Crown,
    Pebbles,
    Column,
    Key,
    Padlock,
    StepsDown,
    StepsUp,
    Hatch,
};

/// What fills a box, beside its colour.
enum class Pattern : std::uint8_t { Plain, Rungs, Spikes };

/// How a role is drawn. No two roles on one layer differ in colour alone.
struct Style {
    const char* name = "";  ///< For the legend, which leaves out a role without one.
    Colour colour{};
    float fill = 0;    ///< The opacity of a closed shape's inside.
    float stroke = 0;  ///< Pixels at 100 %.
    float dash = 0;    ///< The length of a dash in pixels; 0 for a solid line.
    Symbol symbol = Symbol::Dot;
    Pattern pattern = Pattern::Plain;
    bool left_aligned = false;  ///< For words on their own.
};

Style style_of(Role role);

}  // namespace stagesmith::view
