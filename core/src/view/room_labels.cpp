#include "view/room_labels.hpp"

#include <cmath>

namespace stagesmith::view {
namespace {

constexpr float backing_opacity = 0.82F;
constexpr float label_tile_size = 64;  // pixels at 100 %
/// A label is at most this many times as wide as its room, so that a distant view is not all words.
constexpr float widest_overhang = 3;
/// How many rows are tried each way from the first.
constexpr int further_rows = 4;

// What a label pays for each fault, in squares of a line's height hidden of an entity.
constexpr float cost_of_two_lines = 0.01F;
constexpr float cost_of_standing_aside = 0.005F;
constexpr float cost_of_standing_outside = 0.1F;
constexpr float cost_of_losing_the_name = 2.5F;
constexpr float cost_of_overhanging = 0.3F;
constexpr float cost_of_a_further_row = 0.001F;

float cost_of_hiding(RoomLabels::Obstacle kind) {
    switch (kind) {
        case RoomLabels::Obstacle::Scenery: return 0.15F;
        case RoomLabels::Obstacle::Room: return 0.6F;
        case RoomLabels::Obstacle::Entity: return 2;
        case RoomLabels::Obstacle::Label: break;
    }
    return std::numeric_limits<float>::infinity();
}

Box common_part(Box a, Box b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// Breaks the words at the space nearest their middle. One line when they have no space.
std::vector<std::string> in_two_lines(const std::string& words) {
    const std::size_t middle = words.size() / 2;
    const std::size_t before = words.rfind(' ', middle);
    const std::size_t after = words.find(' ', middle);
    const bool takes_after = before == std::string::npos || after - middle < middle - before;
    const std::size_t space = takes_after ? after : before;
    if (space == std::string::npos) return {words};
    return {words.substr(0, space), words.substr(space + 1)};
}

}  // namespace

void paint_backed_text(Painter& painter, Box area, std::string_view words, Colour colour) {
    const float opacity = backing_opacity * static_cast<float>(colour.alpha) / 255;
    painter.box({area.min - Vec{2, 0}, area.max + Vec{2, 0}}, palette::canvas.faded(opacity));
    painter.text(area.min, words, colour);
}

RoomLabels::RoomLabels(const Trace& trace, const View& view, Painter& painter)
    : trace_(trace),
      view_(view),
      painter_(painter),
      line_height_(painter.text_size("0").y),
      tile_size_(label_tile_size * view.scale),
      tiles_(1 + static_cast<std::int32_t>(view.camera.viewport().width() / tile_size_),
             1 + static_cast<std::int32_t>(view.camera.viewport().height() / tile_size_)) {}

bool RoomLabels::is_room_label(const Mark& mark, const Trace& trace) {
    return mark.label >= 0 && (mark.role == Role::RoomName || (mark.shape == Shape::Box && !trace.planes().empty()));
}

bool RoomLabels::is_large_enough(const Mark& mark, const View& view) {
    const Box room = view.camera.to_screen(mark.bounds());
    return std::max(room.width(), room.height()) >= 1.25F * label_size * view.scale;
}

Rect RoomLabels::tiles_under(Box area) const {
    const Box viewport = view_.camera.viewport();
    const Box seen = common_part(area, viewport);
    if (seen.width() <= 0 || seen.height() <= 0) return {};
    const auto tile_of = [&](Vec pixel) {
        return Point{static_cast<std::int32_t>((pixel.x - viewport.min.x) / tile_size_),
                     static_cast<std::int32_t>((pixel.y - viewport.min.y) / tile_size_)};
    };
    return Rect::between(tile_of(seen.min), tile_of(seen.max) + Point{1, 1}).clipped(tiles_.bounds());
}

void RoomLabels::avoid(Box area, Obstacle kind) {
    const Rect tiles = tiles_under(area);
    for (std::int32_t y = tiles.y; y < tiles.end_y(); ++y) {
        for (std::int32_t x = tiles.x; x < tiles.end_x(); ++x) {
            const Vec corner = Vec{static_cast<float>(x), static_cast<float>(y)} * tile_size_;
            const Box tile = Box::at(view_.camera.viewport().min + corner, {tile_size_, tile_size_});
            std::int32_t& last = tiles_[Point{x, y}];
            entries_.push_back({common_part(area, tile), area, kind, last});
            last = count_of(entries_);
        }
    }
}

RoomLabels::Wording RoomLabels::wording_of(std::vector<std::string> lines) const {
    Vec size{0, line_height_ * static_cast<float>(lines.size())};
    for (const std::string& line : lines) size.x = std::max(size.x, painter_.text_size(line).x);
    return {std::move(lines), size + Vec{4, 0}};
}

void RoomLabels::consider(const Wording& wording, Vec corner, float penalty, Box own_room, Placement& best) const {
    if (penalty >= best.cost) return;
    const Box area = Box::at(corner, wording.size);
    const Rect tiles = tiles_under(area);
    // Nothing is known of what lies out of sight, so a label is not put there while it has a place in sight.
    const bool is_cut_off = common_part(area, view_.camera.viewport()) != area;
    float cost = penalty + (is_cut_off ? cost_of_losing_the_name : 0);
    for (std::int32_t tile = 0; tile < tiles.area(); ++tile) {
        const Point place = tiles.origin() + Point{tile % tiles.width, tile / tiles.width};
        for (std::int32_t next = tiles_[place]; next > 0; next = entries_[next - 1].previous) {
            const Entry& entry = entries_[next - 1];
            const Box hidden = common_part(area, entry.area);
            if (hidden.width() > 0 && hidden.height() > 0 && entry.whole != own_room)
                cost += cost_of_hiding(entry.kind) * hidden.width() * hidden.height() / (line_height_ * line_height_);
        }
    }
    if (cost < best.cost) best = {&wording, area, cost};
}

void RoomLabels::try_inside(const Wording& wording, Box room, float penalty, Placement& best) const {
    const Vec spare = room.size() - wording.size;
    if (spare.x < 0 || spare.y < 0) return;
    const Vec pad{std::min(2 * view_.scale, spare.x / 2), std::min(2 * view_.scale, spare.y / 2)};
    const Vec first = room.min + pad;
    const Vec last = room.min + spare - pad;
    for (int row = 0; row <= further_rows; ++row) {
        const float down = std::min(static_cast<float>(row) * line_height_ / 2, last.y - first.y);
        for (const float y : {first.y + down, last.y - down}) {
            for (const float x : {first.x, last.x, (first.x + last.x) / 2})
                consider(wording, {x, y}, penalty + cost_of_a_further_row * static_cast<float>(row), room, best);
        }
    }
}

void RoomLabels::try_outside(const Wording& wording, Box room, float penalty, Placement& best) const {
    if (wording.size.x > widest_overhang * room.width()) return;
    for (const float y : {room.min.y - wording.size.y - view_.scale, room.max.y + view_.scale}) {
        for (const float x : {room.centre().x - wording.size.x / 2, room.min.x, room.max.x - wording.size.x})
            consider(wording, {x, y}, penalty + cost_of_standing_outside, room, best);
    }
}

void RoomLabels::try_near_middle(const Wording& wording, Box room, float penalty, Placement& best) const {
    if (wording.size.x > widest_overhang * room.width()) return;
    const float spare = room.width() - wording.size.x;
    const float aside = std::clamp(spare / 2, 0.F, 2 * line_height_);
    for (int row = 0; row <= 2 * further_rows; ++row) {
        const float away = static_cast<float>(row) * line_height_ / 2;
        if (away > room.height() / 2 + line_height_ / 2) break;
        const bool overhangs = spare < 0 || away + wording.size.y / 2 > room.height() / 2;
        const float cost =
            penalty + cost_of_a_further_row * static_cast<float>(row) + (overhangs ? cost_of_overhanging : 0);
        for (const float y : {-away, away}) {
            const Vec centred = room.centre() + Vec{0, y} - wording.size * 0.5F;
            consider(wording, centred, cost, room, best);
            for (const float x : {-aside, aside})
                consider(wording, centred + Vec{x, 0}, cost + cost_of_standing_aside, room, best);
        }
    }
}

void RoomLabels::paint(const Mark& mark, Colour colour) {
    const Box room = view_.camera.to_screen(mark.bounds());
    const std::string words = trace_.label_of(mark);
    const Wording whole = wording_of({words});
    const bool has_a_space = words.find(' ') != std::string::npos;
    const Wording broken = has_a_space ? wording_of(in_two_lines(words)) : Wording{};
    const Wording number = has_a_space ? wording_of({words.substr(0, words.find(' '))}) : Wording{};
    Placement best;
    if (mark.shape == Shape::Text) {
        try_near_middle(whole, room, 0, best);
        if (has_a_space) try_near_middle(broken, room, cost_of_two_lines, best);
    } else {
        try_inside(whole, room, 0, best);
        if (has_a_space) try_inside(broken, room, cost_of_two_lines, best);
        // A bare number beside a tiny room would hide more of the level than it explains.
        if (has_a_space || std::max(room.width(), room.height()) >= 2 * line_height_) try_outside(whole, room, 0, best);
        if (has_a_space) try_inside(number, room, cost_of_losing_the_name, best);
    }
    if (best.wording) draw(best, colour);
}

void RoomLabels::draw(const Placement& placement, Colour colour) {
    Colour bright = mix(colour, palette::text, 0.45F);
    bright.alpha = colour.alpha;
    float top = std::round(placement.area.min.y);
    for (const std::string& line : placement.wording->lines) {
        const Vec size = painter_.text_size(line);
        paint_backed_text(painter_, Box::at({std::round(placement.area.centre().x - size.x / 2), top}, size), line,
                          bright);
        top += line_height_;
    }
    avoid(placement.area.grown(1), Obstacle::Label);
}

}  // namespace stagesmith::view
