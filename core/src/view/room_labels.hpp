#pragma once

#include <stagesmith/view/scene.hpp>

namespace stagesmith::view {

/// Words on a dark backing, which keeps them legible over any art. The backing fades with `colour`.
void paint_backed_text(Painter& painter, Box area, std::string_view words, Colour colour);

/// Draws the labels of a grid level's rooms, each where it hides the least.
class RoomLabels {
public:
    /// How bad it is to hide a thing. A label that could only lie over another label is left out.
    enum class Obstacle : std::uint8_t { Scenery, Room, Entity, Label };

    RoomLabels(const Trace& trace, const View& view, Painter& painter);

    static bool is_room_label(const Mark& mark, const Trace& trace);
    /// Whether the view is near enough to show that label.
    static bool is_large_enough(const Mark& mark, const View& view);

    void avoid(Box area, Obstacle kind);
    /// Later labels keep clear of it.
    void paint(const Mark& mark, Colour colour);

private:
    /// One way to write a label.
    struct Wording {
        std::vector<std::string> lines;
        Vec size;
    };
    struct Placement {
        const Wording* wording = nullptr;
        Box area;
        float cost = std::numeric_limits<float>::infinity();
    };

    Wording wording_of(std::vector<std::string> lines) const;
    /// Keeps the place in `best` if it costs less. `penalty` is added to what it hides, as a share of a line's square.
    void consider(const Wording& wording, Vec corner, float penalty, Box own_room, Placement& best) const;
    void try_inside(const Wording& wording, Box room, float penalty, Placement& best) const;
    void try_outside(const Wording& wording, Box room, float penalty, Placement& best) const;
    void try_near_middle(const Wording& wording, Box room, float penalty, Placement& best) const;
    void draw(const Placement& placement, Colour colour);
    /// The tiles that an area touches.
    Rect tiles_under(Box area) const;

    const Trace& trace_;
    const View& view_;
    Painter& painter_;
    float line_height_;
    float tile_size_;
    Grid<std::int32_t> tiles_;  ///< The viewport in squares, each with its last entry plus 1, or 0.

    struct Entry {
        Box area;  ///< The part of an obstacle that is in one tile.
        Box whole;
        Obstacle kind;
        std::int32_t previous;  ///< In the same tile, as in `tiles_`.
    };
    std::vector<Entry> entries_;
};

}  // namespace stagesmith::view
