#include "model/rooms/room_editor_model.hpp"

#include "model/rooms/room_edits.hpp"

#include <stagesmith/base/text.hpp>

#include <utility>

namespace stagesmith::editor {
namespace {

/// Half a frame at 60 Hz.
constexpr std::chrono::milliseconds checking_budget{8};

/// Such as "Delete a marker" or "Paste 3 parts".
std::string parts_label(const char* verb, const CopiedRoomParts& parts) {
    if (parts.count() > 1) return text("{} {} parts", verb, parts.count());
    return text("{} a {}", verb, parts.platforms.empty() ? "marker" : "platform");
}

}  // namespace

bool RoomEditorModel::update(Document& open) {
    document_ = &open;
    const std::shared_ptr<const RoomLibrary> before = std::exchange(rooms_, open.preset().rooms.library);
    if (before && before != rooms_) {
        // The selection follows a change, so that an undo shows what it undid.
        const auto [old_room, new_room] = std::mismatch(before->begin(), before->end(), rooms_->begin(), rooms_->end());
        if (old_room != before->end() || new_room != rooms_->end())
            select(static_cast<int>(new_room - rooms_->begin()));
        if (rooms_->size() > before->size()) show_in_list(*new_room);
    }
    selected_ = std::clamp(selected_, 0, std::max(0, count_of(rooms()) - 1));
    parts.drop_if([this](Subject part) { return !room() || !has_part(*room(), part); });
    const auto in_filtered_world = [this](const Prototype& room) { return room.world == world_filter; };
    if (std::none_of(rooms().begin(), rooms().end(), in_filtered_world)) world_filter.clear();
    return review.update(open.preset(), selected_, checking_budget);
}

void RoomEditorModel::show_in_list(const Prototype& added) {
    if (added.world != world_filter) world_filter.clear();
    if (added.type != type_filter) type_filter.reset();
    verdict_filter = Verdict::Any;
}

void RoomEditorModel::select(int room) {
    if (room != selected_) parts.clear();
    selected_ = room;
}

int RoomEditorModel::platform() const {
    const Subject part = parts.only();
    const bool is_platform = part.kind == static_cast<int>(run::Part::Platform);
    return is_platform && room() && part.index < count_of(room()->platforms) ? part.index : -1;
}

int RoomEditorModel::marker() const {
    const Subject part = parts.only();
    const bool is_marker = part.kind == static_cast<int>(run::Part::Marker);
    return is_marker && room() && part.index < count_of(room()->markers) ? part.index : -1;
}

std::vector<int> RoomEditorModel::listed() const {
    std::vector<int> found;
    for (int id = 0; id < count_of(rooms()); ++id) {
        if (id == selected_ && edited_under_ == selection_and_filters()) {
            found.push_back(id);
            continue;
        }
        const Prototype& room = rooms()[id];
        if ((!world_filter.empty() && room.world != world_filter) || (type_filter && room.type != *type_filter))
            continue;
        const run::RoomCheck* check = review.check_of(id);
        const bool matches = !check || verdict_filter == Verdict::Any ||
                             verdict_filter == (check->usable() ? Verdict::Usable : Verdict::Broken) ||
                             (verdict_filter == Verdict::Warned && check->usable() && !check->problems.empty());
        if (matches) found.push_back(id);
    }
    return found;
}

void RoomEditorModel::change(std::string label, Prototype changed) {
    RoomLibrary library = *document_->preset().rooms.library;
    if (selected_ >= count_of(library)) return;
    library[selected_] = std::move(changed);
    edited_under_ = selection_and_filters();
    document_->set_rooms(std::move(label), std::move(library));
}

void RoomEditorModel::insert(std::string label, Prototype room) {
    if (count_of(rooms()) >= most_rooms_in_a_library) return;
    RoomLibrary library = rooms();
    const int position = library.empty() ? 0 : selected_ + 1;
    library.insert(library.begin() + position, std::move(room));
    document_->set_rooms(std::move(label), std::move(library));
    select(position);
    update(*document_);
}

void RoomEditorModel::add_room() {
    const std::string beside = room() ? room()->world : "world";
    insert("Add a room",
           new_room(rooms(), world_filter.empty() ? beside : world_filter, type_filter.value_or(RoomType::Combat)));
}

void RoomEditorModel::duplicate_room() {
    if (room()) insert("Duplicate a room", copy_of(*room(), rooms()));
}

void RoomEditorModel::delete_room() {
    if (!room()) return;
    RoomLibrary library = rooms();
    library.erase(library.begin() + selected_);
    document_->set_rooms("Delete " + room()->id, std::move(library));
    parts.clear();
    update(*document_);
}

Status RoomEditorModel::check_no_door_is_selected() const {
    if (parts.contains(subject(run::Part::Entry, 0)) || parts.contains(subject(run::Part::Exit, 0)))
        return Error{"A room has one entry and one exit, so they can only be moved."};
    return Done{};
}

Status RoomEditorModel::add_copies(const char* verb, const CopiedRoomParts& copies, std::optional<Point> place,
                                   Milli step) {
    if (!room() || copies.count() == 0) return Done{};
    Prototype changed = *room();
    const Result<std::vector<Subject>> added = add_parts(changed, copies, place, step);
    if (!added) return added.error();
    change(parts_label(verb, copies), std::move(changed));
    parts.set_all(*added);
    update(*document_);
    return Done{};
}

Status RoomEditorModel::copy_parts() {
    update(*document_);
    if (parts.empty()) return Done{};
    if (CopiedRoomParts copies = editor::copy_parts(*room(), parts.all()); copies.count() > 0)
        clipboard_ = std::move(copies);
    return check_no_door_is_selected();
}

Status RoomEditorModel::duplicate_parts() {
    update(*document_);
    if (parts.empty()) return Done{};
    const Status whole = check_no_door_is_selected();
    const Status added = add_copies("Duplicate", editor::copy_parts(*room(), parts.all()), std::nullopt, 1);
    return added ? whole : added;
}

Status RoomEditorModel::delete_parts() {
    update(*document_);
    if (parts.empty()) return Done{};
    Status whole = check_no_door_is_selected();
    Prototype changed = *room();
    editor::delete_parts(changed, parts.all());
    change(parts_label("Delete", editor::copy_parts(*room(), parts.all())), std::move(changed));
    parts.clear();
    update(*document_);
    return whole;
}

}  // namespace stagesmith::editor
