#pragma once

#include <stagesmith/io/room_import.hpp>

namespace stagesmith::io::maps {

/// What becomes of one sort of thing.
struct ImportAction {
    std::optional<MapUse> use;
    std::string title;  ///< For notes.

    // What the options give to one of its names.
    bool is_named_moving = false;
    std::optional<Point> travel{};
    std::optional<Milli> launch{};
    Limits slope_heights{0, one};

    std::string marker_class{};

    bool is_platform() const;
    bool is_marker() const { return use == MapUse::Enemy || use == MapUse::Pickup; }
    bool is_slope() const { return use == MapUse::SlopeUp || use == MapUse::SlopeDown; }
    bool can_move() const { return use == MapUse::Solid || use == MapUse::OneWay; }
};

ImportAction action_for(const MapFile& map, const MapSort& sort, const ImportOptions& options);

}  // namespace stagesmith::io::maps
