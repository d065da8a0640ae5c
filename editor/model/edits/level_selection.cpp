#include "model/edits/level_selection.hpp"

#include "model/document/pins.hpp"
#include "model/edits/gestures.hpp"
#include "model/graph/room_pins.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::editor {
namespace {

bool shows_rings(const Workspace& workspace) {
    return workspace.shown() && workspace.shown()->level->content<rings::Layout>();
}

template <class Copy>
Point middle_of_copies(const std::vector<Copy>& copies, Point Copy::* place) {
    Rect bounds = Rect::between(copies.front().*place, copies.front().*place);
    for (const Copy& each : copies) bounds = bounds.joined(Rect::between(each.*place, each.*place));
    return bounds.centre();
}

/// The kinds of subject that a box takes, the preferred one first.
std::vector<Subject> boxed_kinds(const Workspace& workspace) {
    if (shows_rings(workspace)) return {subject(rings::SubjectKind::Element, 0)};
    if (workspace.uses_rooms()) return {subject(run::Thing::Room, 0), subject(run::Thing::Prototype, 0)};
    return {subject(flow::SubjectKind::Entity, 0), subject(flow::SubjectKind::Room, 0)};
}

}  // namespace

std::vector<Subject> taken_by_a_box(const Workspace& workspace, const std::vector<Subject>& covered) {
    // The first element is the spawn, which no edit changes.
    const std::int32_t first = shows_rings(workspace) ? 1 : 0;
    std::vector<Subject> taken;
    for (const Subject wanted : boxed_kinds(workspace)) {
        std::ranges::copy_if(covered, std::back_inserter(taken),
                             [&](Subject thing) { return thing.kind == wanted.kind && thing.index >= first; });
        if (!taken.empty()) break;
    }
    return taken;
}

std::vector<Subject> taken_by_a_box(const Workspace& workspace, Rect area) {
    if (!workspace.scene()) return {};
    view::View view;
    view.layers = workspace.visible_layers();
    std::vector<Subject> covered;
    for (const Mark* mark : workspace.scene()->marks_in(area, view)) {
        const bool is_a_line = mark->shape == Shape::Line || mark->shape == Shape::Path;
        if (!is_a_line && area.contains(mark->bounds().centre())) covered.push_back(mark->subject);
    }
    return taken_by_a_box(workspace, covered);
}

LevelSelection::LevelSelection(Workspace& workspace)
    : workspace_(workspace), on_a_grid_(workspace), on_rings_(workspace) {
    const bool has_pins = workspace.uses_templates() || Pins(workspace).offered();
    for (const Subject thing : workspace.selected().all()) {
        if (const grid::Entity* entity = on_a_grid_.entity_of(thing)) {
            entities_.push_back(entity);
        } else if (const rings::Element* element = on_rings_.element_of(thing)) {
            elements_.push_back(element);
        } else if (on_a_grid_.is_a_corridor(thing)) {
            corridors_.push_back(thing.index);
        } else if (has_pins && Pins(workspace).can_pin(thing)) {
            rooms_.push_back(thing);
        }
    }
}

Error LevelSelection::refusal(const char* participle) const {
    if (workspace_.uses_rooms())
        return {
            text("A run's rooms are chosen by the seed, and cannot be {}. Edit a room in the Rooms view.", participle)};
    if (workspace_.generator().edits_param < 0) return {"This generator's levels cannot be edited by hand."};
    if (!can_be_edited(workspace_)) return {text("Nothing can be {} until there is a finished level.", participle)};
    if (shows_rings(workspace_))
        return {text("Rings, paths and the spawn follow the parameters, and cannot be {}.", participle)};
    if (workspace_.uses_templates())
        return {
            text("Rooms and doors follow the graph, and cannot be {} here. Use their nodes and links.", participle)};
    return {text("Doors and corridors follow the rooms, and cannot be {}.", participle)};
}

Error LevelSelection::why_it_cannot_move() const {
    return rooms_.empty() ? refusal("moved") : Error{"Rooms move one at a time. Select one alone, and drag it."};
}

Status LevelSelection::move(Point by) {
    if (entities_.empty() && elements_.empty()) return why_it_cannot_move();
    Status moved = entities_.empty() ? on_rings_.move_all(elements_, by) : on_a_grid_.move_entities(entities_, by);
    if (moved && count_of(entities_) + count_of(elements_) < workspace_.selected().count()) return why_it_cannot_move();
    return moved;
}

LevelClipboard LevelSelection::copies() const {
    LevelClipboard copied{.entities = on_a_grid_.copies_of(entities_), .elements = on_rings_.copies_of(elements_)};
    // A new room lays the level out again, which would leave the entities with no floor to stand on.
    if (!copied.entities.empty() || workspace_.uses_templates()) return copied;
    for (const Subject room : rooms_)
        copied.rooms.push_back(workspace_.shown()->level->pin_for(room, workspace_.page()));
    return copied;
}

Status LevelSelection::check_all_copied(const LevelClipboard& copied) const {
    if (copied.count() == workspace_.selected().count() && !copied.empty()) return Done{};
    if (copied.entities.size() < entities_.size())
        return Error{"The start, the boss, keys and stairs are not copied, because the level's rules count them."};
    if (!copied.entities.empty() && !rooms_.empty()) return Error{"Only the entities were copied, and not the rooms."};
    return refusal("copied");
}

Status LevelSelection::copy() {
    const LevelClipboard copied = copies();
    if (!copied.empty()) workspace_.clipboard = copied;
    return check_all_copied(copied);
}

Status LevelSelection::duplicate() {
    const LevelClipboard copied = copies();
    Status whole = check_all_copied(copied);
    if (copied.empty()) return whole;
    Status added = add_copies("Duplicate", copied, std::nullopt);
    return added ? whole : added;
}

Status LevelSelection::add_copies(const char* verb, const LevelClipboard& copied, std::optional<Point> place) {
    if (!copied.rooms.empty()) return Pins(workspace_).add_copies(verb, copied.rooms, place);
    if (copied.empty()) return Done{};
    if (!(copied.elements.empty() ? on_a_grid_.offered() : on_rings_.offered())) return refusal("pasted");
    if (!copied.elements.empty()) {
        const Point middle = middle_of_copies(copied.elements, &CopiedElement::position);
        return on_rings_.add_copies(verb, copied.elements, place.value_or(middle) - middle);
    }
    const Point middle = middle_of_copies(copied.entities, &CopiedEntity::cell);
    return on_a_grid_.add_copies(verb, copied.entities,
                                 place ? Point{place->x / one, place->y / one} - middle : Point{1, 1});
}

Status LevelSelection::remove_each(const RingEdits::Elements& elements, const std::vector<Subject>& pinned) {
    Status done = Done{};
    if (!entities_.empty()) done = on_a_grid_.delete_entities(entities_);
    if (!elements.empty()) done = on_rings_.remove_all(elements);
    if (done) done = on_a_grid_.remove_corridors(corridors_);
    if (done) unpin(pinned);
    return done;
}

Status LevelSelection::remove() {
    if (workspace_.selected_pin() >= 0) {
        Pins(workspace_).unpin(workspace_.selected_pin());
        return Done{};
    }
    std::vector<Subject> pinned = rooms_;
    std::erase_if(pinned, [this](Subject room) { return !is_pinned(room); });
    const RingEdits::Elements elements = on_rings_.deletable(elements_);
    const int count = count_of(entities_) + count_of(elements) + count_of(corridors_) + count_of(pinned);
    Status left = Done{};
    if (count < workspace_.selected().count()) left = refusal("deleted");
    if (pinned.size() < rooms_.size() && !workspace_.uses_templates())
        left = Error{"A generated room cannot be deleted. Lower the room count, or reroll the rooms."};
    if (elements.size() < elements_.size()) left = Error{"A ring keeps at least one element."};
    if (count == 0) return left;

    const auto edit = [&] { return remove_each(elements, pinned); };
    Status done = count == 1 ? edit() : as_one_entry(workspace_.document, text("Delete {} things", count), edit);
    if (!done) return done;
    workspace_.select({});
    return left;
}

std::vector<Subject> LevelSelection::rooms_to_pin() const {
    if (!workspace_.uses_templates() || workspace_.selected().count() != 1) return rooms_;
    const int room = RoomPins(workspace_).selected_room();
    return room < 0 ? std::vector<Subject>() : std::vector{subject(flow::SubjectKind::Room, room)};
}

int LevelSelection::room_count() const {
    return workspace_.selected_pin() >= 0 ? 1 : count_of(rooms_to_pin());
}

bool LevelSelection::is_pinned(Subject room) const {
    return workspace_.uses_templates() ? RoomPins(workspace_).is_pinned(room.index)
                                       : Pins(workspace_).row_of(room) >= 0;
}

bool LevelSelection::rooms_are_pinned() const {
    if (workspace_.selected_pin() >= 0) return true;
    const std::vector<Subject> rooms = rooms_to_pin();
    if (rooms.empty()) return false;
    if (!workspace_.uses_templates())
        return std::ranges::all_of(rooms, [this](Subject room) { return is_pinned(room); });
    // This runs in every frame, so the graph is read once.
    const RoomPins pins(workspace_);
    return std::ranges::all_of(rooms, [&](Subject room) { return pins.is_pinned(room.index); });
}

Status LevelSelection::pin(const std::vector<Subject>& rooms) {
    for (const Subject room : rooms) {
        if (workspace_.uses_templates()) {
            RoomPins pins(workspace_);
            pins.set("Pin a room", pins.pin_of(room.index));
        } else if (Pins pins(workspace_); pins.has_space() || is_pinned(room)) {
            pins.pin(room);
        } else {
            return Error{text("A preset holds up to {} pins.", grouped(pins.table().limits.max))};
        }
    }
    return Done{};
}

void LevelSelection::unpin(const std::vector<Subject>& rooms) {
    for (const Subject room : rooms) {
        if (workspace_.uses_templates()) {
            RoomPins(workspace_).unpin(room.index);
        } else if (Pins pins(workspace_); is_pinned(room)) {
            pins.unpin(pins.row_of(room));
        }
    }
}

Status LevelSelection::toggle_pins() {
    if (workspace_.selected_pin() >= 0) return remove();
    const std::vector<Subject> rooms = rooms_to_pin();
    const bool unpins = rooms_are_pinned();
    const auto edit = [&]() -> Status {
        if (!unpins) return pin(rooms);
        unpin(rooms);
        return Done{};
    };
    if (rooms.size() <= 1) return edit();
    const std::vector<Subject> selected = workspace_.selected().all();
    Status done = as_one_entry(workspace_.document, text("{} {} rooms", unpins ? "Unpin" : "Pin", rooms.size()), edit);
    // Rooms that are unpinned may move, and then have other ids.
    if (!unpins) workspace_.select_many(selected);
    return done;
}

}  // namespace stagesmith::editor
