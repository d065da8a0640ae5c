#pragma once

#include "model/document/document.hpp"
#include "model/rooms/library_checker.hpp"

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

    /// The selected platform's position, or -1.
    int platform() const;
    /// The selected marker's position, or -1.
    int marker() const;

    /// The rooms that pass the filters.
    std::vector<int> listed() const;

    void change(std::string label, Prototype changed);
    void add_room();
    void duplicate_room();
    void delete_room();
    /// These act on the selected platform or marker. A room always has its doors.
    bool can_delete_part() const { return platform() >= 0 || marker() >= 0; }
    void duplicate_part();
    void delete_part();

    Document& document() { return *document_; }

    LibraryChecker review;
    Subject part;  ///< The selected platform, marker or door.
    std::string world_filter;
    std::optional<RoomType> type_filter;
    Verdict verdict_filter = Verdict::Any;

private:
    /// Clears the filters that would hide a new room.
    void show_in_list(const Prototype& added);
    void insert(std::string label, Prototype room);

    Document* document_ = nullptr;
    std::shared_ptr<const RoomLibrary> rooms_;
    int selected_ = 0;
};

}  // namespace stagesmith::editor
