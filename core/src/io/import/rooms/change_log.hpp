#pragma once

#include "io/import/map_names.hpp"

namespace stagesmith::io::maps {

/// A way in which a thing fails to carry over into a room.
enum class Change : std::uint8_t {
    SlopeAsBlock,
    StandsStill,
    TileAsBlock,
    OutlineAsBox,
    Parallax,
    Hidden,
    OpenLine,
    TextNote,
    NoArea,
    CutOff,
    Steps,
    Filled,
    ValueOutOfRange,
};

/// Counts a level's changes, for a warning about each kind.
class ChangeLog {
public:
    /// `place` is in the room.
    void add(Change change, const std::string& title, std::int64_t count, Point place);

    /// With `offers_tile_shapes`, tiles that became blocks have that option as their remedy.
    void write(bool offers_tile_shapes, std::vector<Problem>& notes) const;

private:
    struct Entry {
        Point first;
        Tally things{};
    };

    std::map<Change, Entry> entries_;
};

}  // namespace stagesmith::io::maps
