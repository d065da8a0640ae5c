#pragma once

#include "model/document/document.hpp"
#include "model/rooms/library_checker.hpp"
#include "model/rooms/room_parts.hpp"
#include "model/workspace/selection.hpp"

namespace stagesmith::editor {

/// Which room is being edited, and the edits that can be made to it. They all go through the document's history.
class RoomEditorModel {
public:
    enum class Verdict : std::uint8_t { Any, Usable, Broken, Warned };

    /// Once a frame, before anything else here is used. Returns whether every verdict is up to date.
    bool update(Document& open);

    const RoomLibrary& rooms() const { return *rooms_; }
    /// Null when the library is empty. It stays as it is until the next update().
    const Prototype* room() const { return selected_ < count_of(rooms()) ? &rooms()[selected_] : nullptr; }
    int selected() const { return selected_; }
    void select(int room);

    /// The platform's position, when one is all that is selected; otherwise -1.
    int platform() const;
    /// The same for a marker.
    int marker() const;

    /// The rooms that pass the filters.
    std::vector<int> listed() const;

    void change(std::string label, Prototype changed);
    void add_room();
    void duplicate_room();
    void delete_room();

    // These act on the selected parts, and call update(). Each does what it can, and an error says what it left undone.
    Status copy_parts();
    Status duplicate_parts();
    Status delete_parts();
    bool can_paste() const { return room() && clipboard_.count() > 0; }
    /// Into whichever room is open. See add_parts().
    Status paste_parts(std::optional<Point> place, Milli step) { return add_copies("Paste", clipboard_, place, step); }

    Document& document() { return *document_; }

    LibraryChecker review;
    Selection<Subject> parts;  ///< Platforms, markers and doors.
    std::string world_filter;
    std::optional<RoomType> type_filter;
    Verdict verdict_filter = Verdict::Any;

private:
    using SelectionAndFilters = std::tuple<int, std::string, std::optional<RoomType>, Verdict>;
    SelectionAndFilters selection_and_filters() const { return {selected_, world_filter, type_filter, verdict_filter}; }

    /// Clears the filters that would hide a new room.
    void show_in_list(const Prototype& added);
    void insert(std::string label, Prototype room);
    Status check_no_door_is_selected() const;
    Status add_copies(const char* verb, const CopiedRoomParts& copies, std::optional<Point> place, Milli step);

    Document* document_ = nullptr;
    std::shared_ptr<const RoomLibrary> rooms_;
    int selected_ = 0;
    /// A room that an edit takes out of the filters stays listed until they or the selection change.
    std::optional<SelectionAndFilters> edited_under_;
    CopiedRoomParts clipboard_;
};

}  // namespace stagesmith::editor
