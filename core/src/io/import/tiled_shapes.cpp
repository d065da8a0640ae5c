#include "io/import/tiled_shapes.hpp"

#include "io/import/tiled_tilesets.hpp"

#include <cmath>
#include <numbers>

namespace stagesmith::io::maps {
namespace {

/// Hand-drawn collision shapes miss their tile's edges by this share of it, and mean nothing by it.
constexpr double drawing_slack = 0.07;

/// Godot's importer and our own export call it `one_way`.
bool is_marked_one_way(const Node& shape) {
    const auto says_so = [](const auto& property) {
        return plain_word(property.first) == "oneway" && !is_off(lower_case(trimmed(property.second)));
    };
    return plain_word(class_of(shape)) == "oneway" || std::ranges::any_of(properties_of(shape), says_so);
}

/// An axis along which the shape is thinner than the slack stays as it is, or nothing would be left.
void snap_to_edges(std::vector<Spot>& corners, Spot size) {
    for (double Spot::* const axis : {&Spot::x, &Spot::y}) {
        const double slack = size.*axis * drawing_slack;
        const auto [least, most] = std::ranges::minmax(corners, {}, axis);
        if (most.*axis > least.*axis && most.*axis - least.*axis <= 2 * slack) continue;
        for (Spot& corner : corners) {
            if (std::abs(corner.*axis) <= slack) corner.*axis = 0;
            if (std::abs(corner.*axis - size.*axis) <= slack) corner.*axis = size.*axis;
        }
    }
}

/// The Leap toolkit gives a slope as the heights of its two ends, in pixels.
std::vector<DrawnShape> slope_from_properties(const Node& tile, Spot size) {
    std::optional<double> left;
    std::optional<double> right;
    for (const auto& [name, value] : properties_of(tile)) {
        if (same_name(name, "LeftTop")) left = number_if_any(value);
        if (same_name(name, "RightTop")) right = number_if_any(value);
    }
    if (!left || !right || *left == *right || std::min(*left, *right) < 0 || std::max(*left, *right) > size.y)
        return {};
    return {{{{0, size.y - *left}, {size.x, size.y - *right}, size, {0, size.y}}}};
}

}  // namespace

DrawnShape drawn_line_of(const Node& object) {
    DrawnShape shape;
    std::vector<Spot>& corners = shape.corners;
    for (const char* key : {"polygon", "polyline"}) {
        const std::optional<Node> line = object.child(key);
        if (!line) continue;
        if (!object.is_xml()) {
            for (const Node& point : object.list(key)) corners.push_back({point.number("x"), point.number("y")});
        }
        for (const std::string& pair : split(line->word("points"), ' ')) {
            const std::vector<std::string> parts = split(pair, ',');
            if (parts.size() != 2) throw Refusal(text("{}: '{}' is not a point", key, pair.substr(0, 40)));
            corners.push_back({number_from(parts[0]), number_from(parts[1])});
        }
    }
    const bool comes_back = corners.size() > 3 && corners.front() == corners.back();
    if (comes_back) corners.pop_back();
    shape.is_open = corners.size() == 2 || (object.has_mark("polyline") && !comes_back);
    return shape;
}

std::vector<Spot> box_corners(Spot low, Spot size) {
    return {low, low + Spot{size.x, 0}, low + size, low + Spot{0, size.y}};
}

void turn_and_move(std::vector<Spot>& corners, double degrees, Spot place) {
    const double turn = std::fmod(degrees, 360) * std::numbers::pi / 180;
    const Spot along{std::cos(turn), std::sin(turn)};
    for (Spot& corner : corners)
        corner = place + Spot{corner.x * along.x - corner.y * along.y, corner.x * along.y + corner.y * along.x};
}

std::vector<DrawnShape> collision_shapes_of(const Node& tile, Spot size, bool exact) {
    std::vector<DrawnShape> shapes;
    const std::optional<Node> group = tile.child("objectgroup");
    for (const Node& node : group ? group->list("objects", "object") : std::vector<Node>()) {
        DrawnShape shape = drawn_line_of(node);
        const Spot box{node.number("width"), node.number("height")};
        if (shape.corners.empty()) {
            // A point on a tile marks something else, such as where a flame goes.
            if (box.x <= 0 || box.y <= 0 || node.has_mark("point") || node.has_mark("text")) continue;
            shape.corners = box_corners({}, box);
        }
        shape.is_round = node.has_mark("ellipse") || node.has_mark("capsule");
        shape.is_one_way = is_marked_one_way(node);
        turn_and_move(shape.corners, node.number("rotation"), {node.number("x"), node.number("y")});
        if (!exact) snap_to_edges(shape.corners, size);
        shapes.push_back(std::move(shape));
    }
    if (size.x <= 0 || size.y <= 0) return {};
    return shapes.empty() ? slope_from_properties(tile, size) : shapes;
}

std::vector<DrawnShape> placed_shapes(std::vector<DrawnShape> shapes, Spot size, TileFlips flips, Spot low,
                                      Spot drawn_size) {
    for (DrawnShape& shape : shapes) {
        for (Spot& corner : shape.corners) {
            const Spot share = flips.applied_to(Spot{corner.x / size.x, corner.y / size.y}, 1.0);
            corner = low + Spot{share.x * drawn_size.x, share.y * drawn_size.y};
        }
    }
    return shapes;
}

bool is_upright_box(std::span<const Spot> corners) {
    bool holds = corners.size() == 4;
    for (std::size_t i = 0; holds && i < corners.size(); ++i) {
        const Spot next = corners[(i + 1) % 4];
        const Spot opposite = corners[(i + 2) % 4];
        holds = (next.x == corners[i].x || next.y == corners[i].y) && opposite.x != corners[i].x &&
                opposite.y != corners[i].y;
    }
    return holds;
}

bool fills_tile(std::span<const DrawnShape> shapes, Spot size) {
    if (shapes.size() != 1) return false;
    const DrawnShape& shape = shapes.front();
    const auto has = [&](Spot corner) { return std::ranges::find(shape.corners, corner) != shape.corners.end(); };
    return !shape.is_open && !shape.is_round && !shape.is_one_way && is_upright_box(shape.corners) && has({}) &&
           has(size);
}

Losses losses_in_shapes(std::span<const DrawnShape> shapes, Spot size) {
    if (shapes.empty() || fills_tile(shapes, size)) return 0;
    for (const DrawnShape& shape : shapes) {
        for (std::size_t i = 0; i < shape.corners.size(); ++i) {
            const Spot from = shape.corners[i];
            const Spot to = shape.corners[(i + 1) % shape.corners.size()];
            if (std::abs(to.x - from.x) > 3 * drawing_slack * size.x &&
                std::abs(to.y - from.y) > 3 * drawing_slack * size.y)
                return loss_bit(Loss::Slope);
        }
    }
    return loss_bit(Loss::TileShape);
}

}  // namespace stagesmith::io::maps
