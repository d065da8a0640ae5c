#pragma once

#include <stagesmith/io/preset_file.hpp>

#include <map>
#include <set>

namespace stagesmith::editor {

/// How a file compares with what was last read from it or written to it.
enum class OnDisk : std::uint8_t { Same, Changed, Gone };

/// A preset being edited, with its file and its undo history.
class Document {
public:
    /// `path` is where Save writes; empty for a preset that has no file of its own yet.
    explicit Document(Preset preset, io::Path path = {});

    const Preset& preset() const { return preset_; }
    const Preset& saved() const { return saved_; }
    const io::Path& path() const { return path_; }
    /// Another seed alone is no unsaved change, though Save writes it.
    bool dirty() const;

    /// Replaces the preset, as an undo entry called `label`. Edits of one gesture, such as a drag, share an entry.
    void edit(std::string label, Preset changed);

    /// `param` is the one that the designer changed, which names the entry.
    void set_params(int param, Values values);
    void set_seed(Seed seed);

    /// `param` is one that counts a stage's rerolls.
    void reroll(int param);

    /// Replaces the rooms. Built-in ones become the preset's own, until they are saved as a library.
    void set_rooms(std::string label, RoomLibrary rooms);

    void set_templates(std::string label, TemplateLibrary templates);
    /// Uses rooms that were just read from their file, or the built-in ones called `name`.
    void use_library(LibrarySource rooms, const std::string& name);

    /// Whether the rooms have changes that no file holds.
    bool library_dirty() const;
    std::string library_title() const;
    Status save_library_as(const io::Path& path);

    /// The preset's file and its library's, as far as it has them.
    std::vector<io::Path> files() const;
    OnDisk compare_with_disk(const io::Path& file) const;

    /// Keeps what is open, whatever the file now holds. That counts as unsaved, and a save may replace the file.
    void keep_open_version(const io::Path& file);

    /// Takes the preset that its file now holds, as an undo entry. Unsaved changes to the same library stay.
    void reload(Preset from_disk);

    /// A document with no file and no history, which counts as unsaved. Unsaved changes to the library stay so.
    Document upgraded_copy(Preset upgraded) const;

    /// For such a copy, the preset for the older version.
    const std::optional<Preset>& before_upgrade() const { return before_upgrade_; }

    /// From here until end_gesture(), edits merge.
    void begin_gesture() { in_gesture_ = true; }
    void end_gesture();
    bool in_gesture() const { return in_gesture_; }

    bool can_undo() const { return !undo_.empty(); }
    bool can_redo() const { return !redo_.empty(); }
    std::string undo_label() const { return can_undo() ? undo_.back().label : ""; }
    std::string redo_label() const { return can_redo() ? redo_.back().label : ""; }
    void undo() { move_in_history(undo_, redo_); }
    void redo() { move_in_history(redo_, undo_); }

    /// Saves the preset, and its room library if that has a file and has changed.
    Status save_as(const io::Path& path) { return save_as(path, preset_.name); }
    /// The preset takes the name if it is saved.
    Status save_as(const io::Path& path, std::string name);

    /// The seeds that have been looked at, each once, the latest first.
    const std::vector<Seed>& seed_history() const { return seeds_; }

private:
    struct Entry {
        std::string label;
        Preset preset;
    };

    void move_in_history(std::vector<Entry>& from, std::vector<Entry>& to);
    void set_parts(std::string label, LibrarySource parts);
    void remember_seed();

    /// Call when `file` has just been read or written.
    void record_contents(const io::Path& file);

    /// An error when someone else has changed one of its files since it was read, so that saving would lose that.
    Status check_unchanged(const io::Path& target) const;

    Preset preset_;
    Preset saved_;
    std::optional<Preset> before_upgrade_;
    io::Path path_;
    std::vector<Entry> undo_;
    std::vector<Entry> redo_;
    std::vector<Entry> redo_before_gesture_;
    std::map<std::string, LibrarySource> libraries_on_disk_;
    std::map<io::Path, std::optional<std::uint64_t>> fingerprints_;  ///< None for a file that could not be read.
    std::set<io::Path> kept_over_disk_;
    bool in_gesture_ = false;
    bool gesture_has_entry_ = false;
    std::vector<Seed> seeds_;
};

/// Such as "rooms" for builtin:1, and "rooms, set 2" for builtin:2.
std::string built_in_library_title(std::string_view kind, std::string_view name);

}  // namespace stagesmith::editor
