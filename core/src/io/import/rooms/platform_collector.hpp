#pragma once

#include "io/import/rooms/outlines.hpp"

#include <stagesmith/params/room_library.hpp>

#include <map>
#include <optional>

namespace stagesmith::io::maps {

/// What a platform is, apart from its place. Only platforms of one behaviour merge.
struct Behaviour {
    PlatformKind kind = PlatformKind::Solid;
    bool may_move = false;   ///< The map or the designer says that it moves, with or without a travel.
    bool has_value = false;  ///< Its travel or launch is given, so none is kept from the room as it was.
    Milli travel_x = 0;
    Milli travel_y = 0;
    Milli launch = Platform().launch;

    friend auto operator<=>(const Behaviour&, const Behaviour&) = default;
};

struct CollectedPlatform {
    Platform platform;
    Behaviour behaviour;
};

/// Turns boxes, polygons and lines into few platforms. Everything is in the room's units, and is cut off at its edges.
class PlatformCollector {
public:
    /// How the platforms differ from a shape.
    struct Changes {
        bool has_steps = false;  ///< Steps cover an edge that no slope can stand for.
        bool is_filled = false;  ///< A slope is solid underneath, and the shape is not.
    };

    /// Slopes join where they are within `tolerance` of a line.
    PlatformCollector(Rect room, Milli tile, Milli tolerance) : room_(room), tile_(tile), tolerance_(tolerance) {}

    void add_box(Rect area, const Behaviour& behaviour);
    /// `kind` is solid, one-way, ladder or hazard.
    Changes add_polygon(std::vector<Point> corners, PlatformKind kind);
    /// A level stretch becomes a thin ledge under the line, an upright one a thin wall, and any other a slope.
    Changes add_line(std::span<const Point> corners, PlatformKind kind);

    Milli line_thickness() const { return std::max(1, tile_ / 8); }

    /// It has been given far more than a room could hold, and ignores the rest.
    bool is_full() const { return work_ > most_work; }

    /// Nothing when a room cannot hold them.
    std::optional<std::vector<CollectedPlatform>> finish() const;

private:
    /// A box costs 10, and a polygon four times the square of its number of corners.
    static constexpr std::int64_t most_work = 40'000'000;

    std::int32_t steps_for(Milli rise) const;
    void add_ground(const Trapezoid& part);
    void add_wall(std::span<const Point> corners, std::size_t first, PlatformKind kind);

    Rect room_;
    Milli tile_;
    Milli tolerance_;
    std::int64_t work_ = 0;
    std::map<Behaviour, std::vector<Rect>> boxes_;
    std::vector<Platform> slopes_;
};

}  // namespace stagesmith::io::maps
