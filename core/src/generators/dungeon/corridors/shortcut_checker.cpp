#include "generators/dungeon/corridors/shortcut_checker.hpp"

#include "base/enum_table.hpp"

namespace stagesmith::dungeon {

const char* reason_for(Refusal refusal) {
    static constexpr EnumTable<Refusal::NoRoute, const char*> reasons{
        {Refusal::None, ""},
        {Refusal::Lock, "it would get past a lock"},
        {Refusal::Shortcut, "it would bring the boss too near"},
        {Refusal::DeadEnd, "it would open a dead end"},
        {Refusal::DoorCount, "a room would have more doors than its type allows"},
        {Refusal::Distance, "a room would be nearer to the way in than its type allows"},
        {Refusal::Bypass, "it would lead round a room that must be passed"},
        {Refusal::KeyDetour, "it would put a key on the way"},
        {Refusal::NoRoute, "no straight line or elbow joins them without meeting another room or corridor"},
    };
    return reasons[refusal];
}

void ShortcutChecker::begin(const Floor& floor, const CarveGrid& carved, const FloorRequirements& resolved,
                            std::int32_t least_distance, std::int32_t entry, std::int32_t exit,
                            std::int32_t most_edges) {
    active_ = resolved.locks > 0 || least_distance > 1;
    if (!active_) return;
    floor_ = &floor;
    carved_ = &carved;
    least_ = 2 * least_distance;
    const std::int32_t nodes = count_of(floor.rooms) + most_edges;
    distances_.reset(nodes, entry, exit, least_);
    joined_to_.assign(nodes, -1);
    zones_.clear();
    for (const Room& room : floor.rooms) zones_.push_back(room.zone);
    for (const Edge& edge : floor.edges) add_edge(edge.a, edge.b);
    if (carved_by_.bounds() != carved.bounds()) carved_by_.reset(carved.bounds().width, carved.bounds().height);
}

Refusal ShortcutChecker::check_loop(std::int32_t a, std::int32_t b) const {
    if (zones_[a] != zones_[b]) return Refusal::Lock;
    const std::int32_t through =
        std::min(distances_.from_start(a) + distances_.to_goal(b), distances_.from_start(b) + distances_.to_goal(a));
    return through + 2 < least_ ? Refusal::Shortcut : Refusal::None;
}

void ShortcutChecker::add_edge(std::int32_t a, std::int32_t b) {
    const std::int32_t node = count_of(zones_);
    zones_.push_back(std::min(zones_[a], zones_[b]));
    distances_.add(a, node, 1);
    distances_.add(b, node, 1);
}

void ShortcutChecker::select_edge(std::int32_t edge, std::int32_t start_halves) {
    node_ = count_of(floor_->rooms) + edge;
    for (const std::int32_t own : {floor_->edges[edge].a, floor_->edges[edge].b, node_}) joined_to_[own] = node_;
    // With a limit for each end, every thing that the corridor meets can be checked alone.
    const std::int32_t spare = distances_.from_start(node_) + distances_.to_goal(node_) - least_;
    least_from_start_ = distances_.from_start(node_) - spare * start_halves / 2;
    least_to_goal_ = least_ - least_from_start_;
}

template <class Visit>
void ShortcutChecker::for_each_touched(Rect area, Visit visit) const {
    for_each_cell(area, [&](Point cell) {
        if (carved_->floor.at(cell)) return;
        for (const Point near :
             {cell, cell + Point{1, 0}, cell - Point{1, 0}, cell + Point{0, 1}, cell - Point{0, 1}}) {
            if (carved_->passages.at(near)) visit(carved_by_[near], 0);
            if (carved_->floor.at(near)) visit(carved_->room_at(near), 1);
        }
    });
}

Refusal ShortcutChecker::check(Rect area) const {
    Refusal refusal = Refusal::None;
    for_each_touched(area, [&](std::int32_t node, std::int32_t distance) {
        if (joined_to_[node] == node_) return;
        if (zones_[node] != zones_[node_]) {
            refusal = Refusal::Lock;
        } else if (distances_.from_start(node) + distance < least_from_start_ ||
                   distances_.to_goal(node) + distance < least_to_goal_) {
            refusal = Refusal::Shortcut;
        }
    });
    return refusal;
}

void ShortcutChecker::record(Rect area) {
    for_each_touched(area, [&](std::int32_t node, std::int32_t distance) {
        if (std::exchange(joined_to_[node], node_) != node_) distances_.add(node, node_, distance);
    });
    for_each_cell(area, [&](Point cell) {
        if (!carved_->passages.at(cell)) carved_by_[cell] = node_;
    });
}

}  // namespace stagesmith::dungeon
