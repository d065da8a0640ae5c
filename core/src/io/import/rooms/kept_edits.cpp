#include "io/import/rooms/kept_edits.hpp"

#include "io/import/map_names.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io::maps {
namespace {

/// A thing that has nothing else to be known by counts as the same one when it has moved no further than this.
constexpr Milli furthest_nudge = 3 * one;

struct Pairing {
    std::int64_t distance_squared = 0;
    std::int32_t old_one = 0;
    std::int32_t new_one = 0;

    friend auto operator<=>(const Pairing&, const Pairing&) = default;
};

/// For each old thing, its new one or -1. The nearest pairs are taken first.
std::vector<std::int32_t> nearest_pairs(std::vector<Pairing> pairings, std::size_t old_count) {
    std::sort(pairings.begin(), pairings.end());
    std::vector<std::int32_t> new_of(old_count, -1);
    std::set<std::int32_t> taken;
    for (const Pairing& pairing : pairings) {
        if (new_of[pairing.old_one] < 0 && taken.insert(pairing.new_one).second)
            new_of[pairing.old_one] = pairing.new_one;
    }
    return new_of;
}

/// Whether it has a travel or a launch.
bool has_setting(const Platform& platform) {
    return platform.moves() || platform.kind == PlatformKind::Spring;
}

std::vector<std::int32_t> pair_platforms(const Prototype& before, std::span<const CollectedPlatform> collected) {
    std::vector<Pairing> pairings;
    for (std::int32_t new_one = 0; new_one < count_of(collected); ++new_one) {
        const auto& [now, behaviour] = collected[new_one];
        const auto stood_there = [area = now.area()](const Platform& old) {
            return !has_setting(old) && old.area() == area;
        };
        if (now.kind != PlatformKind::Spring && std::ranges::any_of(before.platforms, stood_there)) continue;
        for (std::int32_t old_one = 0; old_one < count_of(before.platforms); ++old_one) {
            const Platform& old = before.platforms[old_one];
            const std::int64_t apart = distance_squared(old.area().centre(), now.area().centre());
            const bool is_nudged =
                old.width == now.width && old.height == now.height && apart <= squared(furthest_nudge);
            const bool may_be_it = old.moves() ? now.can_move() && (behaviour.may_move || is_nudged)
                                               : old.kind == PlatformKind::Spring && now.kind == old.kind;
            if (may_be_it) pairings.push_back({apart, old_one, new_one});
        }
    }
    return nearest_pairs(std::move(pairings), before.platforms.size());
}

void keep_settings(const Prototype& before, std::span<const CollectedPlatform> collected, Prototype& room, Tally& kept,
                   Tally& lost) {
    const std::vector<std::int32_t> new_of = pair_platforms(before, collected);
    for (std::size_t old_one = 0; old_one < new_of.size(); ++old_one) {
        const Platform& old = before.platforms[old_one];
        if (!has_setting(old)) continue;
        if (new_of[old_one] < 0) {
            ++lost[old.moves() ? "moving platforms" : "springs"];
            continue;
        }
        if (collected[new_of[old_one]].behaviour.has_value) continue;
        Platform& now = room.platforms[new_of[old_one]];
        now.launch = old.launch;
        now.travel_x = old.travel_x;
        now.travel_y = old.travel_y;
        ++kept[old.moves() ? "the travel of moving platforms" : "the launch of springs"];
    }
}

bool is_same_class(const Marker& a, const Marker& b) {
    return a.type == b.type && a.class_name == b.class_name;
}

/// A library does not say where a marker came from, but an import puts the map's first, and an editor adds to the end.
/// So one of a class that the map has is the map's if it comes before one that is still there, or has only moved.
std::vector<Marker> markers_by_hand(const Prototype& before, const Prototype& room) {
    const bool is_resized = before.width != room.width || before.height != room.height;
    std::vector<Pairing> pairings;
    for (std::int32_t old_one = 0; old_one < count_of(before.markers); ++old_one) {
        for (std::int32_t new_one = 0; new_one < count_of(room.markers); ++new_one) {
            const std::int64_t apart = distance_squared(before.markers[old_one].place(), room.markers[new_one].place());
            if (is_same_class(before.markers[old_one], room.markers[new_one]) &&
                (is_resized || apart <= squared(furthest_nudge)))
                pairings.push_back({apart, old_one, new_one});
        }
    }
    const std::vector<std::int32_t> new_of = nearest_pairs(std::move(pairings), before.markers.size());
    std::vector<Marker> by_hand;
    bool is_before_the_maps = false;
    for (std::int32_t old_one = count_of(before.markers) - 1; old_one >= 0; --old_one) {
        const Marker& old = before.markers[old_one];
        const auto is_like_it = [&](const Marker& now) { return is_same_class(old, now); };
        if (new_of[old_one] >= 0) {
            is_before_the_maps = is_before_the_maps || room.markers[new_of[old_one]] == old;
        } else if (!is_before_the_maps || std::ranges::none_of(room.markers, is_like_it)) {
            by_hand.push_back(old);
        }
    }
    std::ranges::reverse(by_hand);
    return by_hand;
}

}  // namespace

std::vector<Point> travels_in_place(const Prototype& before, std::span<const Rect> boxes) {
    std::vector<Point> travels(boxes.size());
    for (const Platform& old : before.platforms) {
        if (!old.moves()) continue;
        std::vector<std::size_t> inside;
        Rect covered;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].empty() || !old.area().contains(boxes[i])) continue;
            // A lift may start sunk into ground, which must not go with it.
            const auto is_ground_there = [&](const Platform& other) {
                return other.bears_weight() && other.area().contains(boxes[i]);
            };
            if (std::ranges::any_of(before.platforms, is_ground_there)) continue;
            covered = inside.empty() ? boxes[i] : covered.joined(boxes[i]);
            inside.push_back(i);
        }
        if (covered != old.area()) continue;
        for (const std::size_t i : inside) travels[i] = old.travel();
    }
    return travels;
}

void keep_edits(const Prototype& before, std::span<const CollectedPlatform> collected, Prototype& room,
                std::vector<Problem>& notes) {
    Tally kept;
    Tally lost;
    keep_settings(before, collected, room, kept, lost);
    const Rect whole{0, 0, room.width, room.height};
    for (const Marker& marker : markers_by_hand(before, room)) {
        const bool fits = whole.contains(Rect::between(marker.place(), marker.place())) &&
                          count_of(room.markers) < most_markers_in_a_room;
        if (fits) room.markers.push_back(marker);
        ++(fits ? kept : lost)[text("{} markers", marker.class_name.empty() ? key_of(marker.type) : marker.class_name)];
    }
    if (!kept.empty()) {
        notes.push_back({Severity::Advice, "import-kept",
                         text("The map does not give these, so they stay as they were: {}.", tally_text(kept))});
    }
    if (!lost.empty()) {
        notes.push_back({Severity::Warning, "import-not-kept",
                         text("These have no place in the room now, and are gone: {}.", tally_text(lost)),
                         "To keep a platform, draw it in the map."});
    }
}

}  // namespace stagesmith::io::maps
