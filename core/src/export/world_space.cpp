#include "export/world_space.hpp"

#include "export/engines.hpp"

namespace stagesmith::io {

WorldSpace::WorldSpace(const ExportInput& input, EngineOptions::Up up, std::int64_t units_per_metre)
    : up_(up), floor_height_(input.engine.floor_height), tile_size_(input.engine.tile_size) {
    if (tile_size_ > 0) return;
    const std::optional<grid::View> view = input.level->grid_view();
    tile_size_ = (view ? view->tile_size : one) * (input.preset.generator->has_free_units ? 1 : units_per_metre);
}

LevelPiece::Triple WorldSpace::scaled(LevelPiece::Triple lengths) const {
    for (std::int64_t& length : lengths) length = length * tile_size_ / one;
    return lengths;
}

LevelPiece::Triple WorldSpace::position_of(const LevelPiece& piece) const {
    const auto [east, south, above_its_floor] = piece.position;
    const std::int64_t height = above_its_floor - floor_height_ * piece.floors_down;
    return up_ == EngineOptions::Up::Z ? scaled({east, south, height}) : scaled({east, height, -south});
}

LevelPiece::Triple WorldSpace::size_of(const LevelPiece& piece) const {
    const auto [width, depth, height] = piece.size;
    return up_ == EngineOptions::Up::Z ? scaled(piece.size) : scaled({width, height, depth});
}

LevelPiece::Triple WorldSpace::travel_of(const LevelPiece& piece) const {
    return position_of({.position = piece.travel});
}

Status for_each_piece(const ExportInput& input, const std::function<void(const LevelPiece&)>& visit) {
    constexpr std::int64_t pieces_between_asking = 4096;
    if (Status ready = check_can_go_on(input); !ready) return ready;
    std::int64_t count = 0;
    input.level->for_each_piece([&](const LevelPiece& piece) {
        visit(piece);
        return ++count % pieces_between_asking != 0 || !input.is_cancelled();
    });
    return check_can_go_on(input);
}

}  // namespace stagesmith::io
