#include "model/document/document.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/file_lock.hpp>
#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::size_t most_undo_entries = 1000;
constexpr std::size_t most_remembered_seeds = 20;
constexpr std::chrono::milliseconds longest_wait_for_a_library{500};

std::optional<std::uint64_t> fingerprint_of(const io::Path& file) {
    const Result<std::string> bytes = io::read_file(file);
    return bytes ? std::optional(Hash().add(*bytes).value()) : std::nullopt;
}

}  // namespace

Document::Document(Preset preset, io::Path path) : preset_(std::move(preset)), saved_(preset_), path_(std::move(path)) {
    libraries_on_disk_[preset_.rooms.file] = preset_.rooms;
    for (const io::Path& file : files()) record_contents(file);
    remember_seed();
}

bool Document::dirty() const {
    Preset on_its_seed = preset_;
    on_its_seed.seed = saved_.seed;
    return on_its_seed != saved_ || kept_over_disk_.contains(path_) || library_dirty();
}

void Document::edit(std::string label, Preset changed) {
    if (changed == preset_) return;
    if (!gesture_has_entry_) {
        if (undo_.size() == most_undo_entries) undo_.erase(undo_.begin());
        undo_.push_back({std::move(label), std::move(preset_)});
        gesture_has_entry_ = in_gesture_;
        redo_before_gesture_ = std::move(redo_);
    }
    redo_.clear();
    preset_ = std::move(changed);
    remember_seed();
}

void Document::set_params(int param, Values values) {
    const ParamSpec& spec = preset_.generator->params[param];
    Preset changed = preset_;
    changed.params = std::move(values);
    edit(text("{}: {}", spec.group, spec.label), std::move(changed));
}

void Document::set_seed(Seed seed) {
    Preset changed = preset_;
    changed.seed = seed;
    edit("Seed", std::move(changed));
}

void Document::reroll(int param) {
    const ParamSpec& spec = preset_.generator->params[param];
    Preset changed = preset_;
    changed.params[param].number = changed.params[param].number % spec.limits.max + 1;
    edit("Reroll " + lower_case(spec.label), std::move(changed));
}

void Document::set_rooms(std::string label, RoomLibrary rooms) {
    if (rooms == *preset_.rooms.library) return;
    LibrarySource parts = preset_.rooms;
    parts.library = std::make_shared<const RoomLibrary>(std::move(rooms));
    set_parts(std::move(label), std::move(parts));
}

void Document::set_templates(std::string label, TemplateLibrary templates) {
    if (templates == *preset_.rooms.templates) return;
    LibrarySource parts = preset_.rooms;
    parts.templates = std::make_shared<const TemplateLibrary>(std::move(templates));
    set_parts(std::move(label), std::move(parts));
}

void Document::set_parts(std::string label, LibrarySource parts) {
    Preset changed = preset_;
    changed.rooms = std::move(parts);
    if (changed.rooms.file.empty())
        io::library_name(changed) =
            changed.rooms == saved_.rooms ? io::library_name(saved_) : std::string(io::carried_library);
    edit(std::move(label), std::move(changed));
}

void Document::use_library(LibrarySource rooms, const std::string& name) {
    if (!rooms.file.empty()) {
        libraries_on_disk_[rooms.file] = rooms;
        record_contents(io::path_of(rooms.file));
    }
    Preset changed = preset_;
    if (rooms.file.empty() || rooms.file != changed.rooms.file) io::library_name(changed) = name;
    changed.rooms = std::move(rooms);
    if (!changed.rooms.file.empty() && saved_.rooms.file == changed.rooms.file) saved_.rooms = changed.rooms;
    edit(title_of(io::library_kind_of(*preset_.generator)->noun) + " library", std::move(changed));
}

bool Document::library_dirty() const {
    if (!preset_.rooms.has_parts() || io::is_built_in_library(io::library_name(preset_))) return false;
    const std::string& file = preset_.rooms.file;
    if (file.empty()) return preset_.rooms != saved_.rooms;
    return preset_.rooms != libraries_on_disk_.at(file) || kept_over_disk_.contains(io::path_of(file));
}

std::string built_in_library_title(std::string_view kind, std::string_view name) {
    const std::string_view number = trimmed(name.substr(name.find(':') + 1));
    return number == "1" ? std::string(kind) : text("{}, set {}", kind, number);
}

std::string Document::library_title() const {
    if (io::is_built_in_library(io::library_name(preset_)))
        return "Built-in " + built_in_library_title(preset_.generator->library_kind, io::library_name(preset_));
    const std::string name =
        preset_.rooms.file.empty() ? "In this preset" : io::path_text(io::path_of(preset_.rooms.file).filename());
    return library_dirty() ? name + "  •" : name;
}

std::vector<io::Path> Document::files() const {
    std::vector<io::Path> found{path_, io::path_of(preset_.rooms.file)};
    std::erase(found, io::Path());
    return found;
}

void Document::record_contents(const io::Path& file) {
    fingerprints_[file] = fingerprint_of(file);
    kept_over_disk_.erase(file);
}

OnDisk Document::compare_with_disk(const io::Path& file) const {
    const std::optional<std::uint64_t> now = fingerprint_of(file);
    if (now == fingerprints_.at(file)) return OnDisk::Same;
    return now ? OnDisk::Changed : OnDisk::Gone;
}

void Document::keep_open_version(const io::Path& file) {
    record_contents(file);
    kept_over_disk_.insert(file);
}

void Document::reload(Preset from_disk) {
    saved_ = from_disk;
    record_contents(path_);
    if (const std::string& library = from_disk.rooms.file; !library.empty() && library == preset_.rooms.file) {
        saved_.rooms = libraries_on_disk_.at(library);
        from_disk.rooms = preset_.rooms;
    } else if (!library.empty()) {
        libraries_on_disk_[library] = from_disk.rooms;
        record_contents(io::path_of(library));
    }
    edit("Reload", std::move(from_disk));
}

Document Document::upgraded_copy(Preset upgraded) const {
    Document copy(std::move(upgraded));
    copy.before_upgrade_ = preset_;
    copy.libraries_on_disk_ = libraries_on_disk_;
    copy.fingerprints_ = fingerprints_;
    copy.kept_over_disk_ = kept_over_disk_;
    copy.kept_over_disk_.insert(copy.path_);
    return copy;
}

Status Document::check_unchanged(const io::Path& target) const {
    for (const io::Path& file : files()) {
        if (io::same_file(file, target) && compare_with_disk(file) == OnDisk::Changed) {
            return Error{
                "it has changed on disk since it was opened. Open it again to take those changes, or save "
                "yours under another name"}
                .at(io::path_text(file));
        }
    }
    return Done{};
}

Status Document::save_library_as(const io::Path& path) {
    // An import on the command line must not come between the check and the save.
    const auto lock = io::lock_for_update(path, longest_wait_for_a_library);
    if (!lock) return lock.error();
    Status status = check_unchanged(path);
    if (status)
        status = io::save_file(
            path, io::library_json(*io::library_kind_of(*preset_.generator), preset_.rooms, path.parent_path()));
    if (status) use_library(preset_.rooms.with_file(io::path_text(path)), io::path_text(path.filename()));
    return status;
}

void Document::end_gesture() {
    // A drag that ends where it began has done nothing to undo.
    if (gesture_has_entry_ && undo_.back().preset == preset_) {
        undo_.pop_back();
        redo_ = std::move(redo_before_gesture_);
    }
    redo_before_gesture_.clear();
    in_gesture_ = false;
    gesture_has_entry_ = false;
}

void Document::move_in_history(std::vector<Entry>& from, std::vector<Entry>& to) {
    end_gesture();
    if (from.empty()) return;
    std::swap(preset_, from.back().preset);
    to.push_back(std::move(from.back()));
    from.pop_back();
    remember_seed();
}

Status Document::save_as(const io::Path& path, std::string name) {
    const io::Path library = io::path_of(preset_.rooms.file);
    if (io::same_file(path, library))
        return Error{"this is the preset's library; choose another name"}.at(io::path_text(path));
    Status status = check_unchanged(path);
    if (status && !library.empty() && library_dirty()) status = save_library_as(library);
    Preset named = preset_;
    named.name = std::move(name);
    if (status) status = io::save_preset(path, named);
    if (status) {
        // The new name is no edit of its own, so undoing an earlier one must not bring the old name back.
        for (std::vector<Entry>* history : {&undo_, &redo_}) {
            for (Entry& entry : *history) {
                if (entry.preset.name == preset_.name) entry.preset.name = named.name;
            }
        }
        preset_ = std::move(named);
        path_ = path;
        saved_ = preset_;
        record_contents(path_);
    }
    return status;
}

void Document::remember_seed() {
    std::erase(seeds_, preset_.seed);
    seeds_.insert(seeds_.begin(), preset_.seed);
    seeds_.resize(std::min(seeds_.size(), most_remembered_seeds));
}

}  // namespace stagesmith::editor
