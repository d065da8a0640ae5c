#pragma once

#include <stagesmith/io/export.hpp>

namespace stagesmith::io {

/// Turns pieces into an engine's left-handed x, y and z, in thousandths of its units.
class WorldSpace {
public:
    /// `units_per_metre` applies when the options leave the scale to the level, unless its units are free.
    WorldSpace(const ExportInput& input, EngineOptions::Up up, std::int64_t units_per_metre);

    std::int64_t tile_size() const { return tile_size_; }
    LevelPiece::Triple position_of(const LevelPiece& piece) const;
    LevelPiece::Triple size_of(const LevelPiece& piece) const;
    LevelPiece::Triple travel_of(const LevelPiece& piece) const;
    std::int64_t launch_of(const LevelPiece& piece) const { return piece.launch * tile_size_ / one; }

private:
    LevelPiece::Triple scaled(LevelPiece::Triple lengths) const;

    EngineOptions::Up up_;
    std::int64_t floor_height_;
    std::int64_t tile_size_;
};

/// Calls `visit` for each of the level's pieces. An error when the level is unfinished, or the export is cancelled.
Status for_each_piece(const ExportInput& input, const std::function<void(const LevelPiece&)>& visit);

}  // namespace stagesmith::io
