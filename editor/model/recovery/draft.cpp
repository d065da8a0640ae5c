#include "model/recovery/draft.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/paths.hpp>

namespace stagesmith::editor {
namespace {

/// The next editor may start in another working folder.
std::string full_path_json(const io::Path& path) {
    return io::json_string(io::path_text(path.empty() ? path : io::whole_path(path)));
}

}  // namespace

std::string draft_text(const Draft& draft) {
    const Preset& preset = draft.preset;
    return text("// {\"file\": {}, \"library_file\": {}, \"folder\": {}, \"rooms_edited\": {}}\n{}",
                full_path_json(draft.path), full_path_json(io::path_of(preset.rooms.file)),
                full_path_json(preset.folder.empty() ? "." : io::path_of(preset.folder)),
                draft.rooms_edited ? "true" : "false", io::preset_json(preset));
}

Result<Draft> read_draft(const io::Path& file) {
    const Result<std::string> bytes = io::read_file(file);
    if (!bytes) return bytes.error();
    const std::string_view first_line = std::string_view(*bytes).substr(0, bytes->find('\n'));
    const Result<io::Json> places = io::Json::parse(first_line.starts_with("//") ? first_line.substr(2) : "");
    const auto place = [&](const char* key) {
        const std::optional<io::Json> field = places ? places->find(key) : std::nullopt;
        return field ? field->text() : "";
    };
    Result<io::Source> source = io::read_source(*bytes, io::path_of(place("folder")));
    if (!source) return source.error().at(io::path_text(file));
    if (source->preset.rooms.has_parts()) source->preset.rooms.file = place("library_file");
    return Draft{std::move(source->preset), io::path_of(place("file")), place("rooms_edited") != "false"};
}

Document restored(Draft draft) {
    const Result<io::Source> on_disk = io::open_source(draft.path);
    const bool is_its_own =
        on_disk && on_disk->kind == io::Source::Kind::PresetFile && on_disk->preset.generator == draft.preset.generator;
    Document document =
        is_its_own ? Document(on_disk->preset, draft.path) : Document(io::default_preset(*draft.preset.generator));
    if (!draft.preset.rooms.file.empty()) {
        if (const Result<LibrarySource> rooms =
                io::find_library(*io::library_kind_of(*draft.preset.generator), draft.preset.rooms.file, {})) {
            document.use_library(*rooms, io::library_name(draft.preset));
            draft.preset.rooms = draft.rooms_edited ? draft.preset.rooms.with_file(rooms->file) : *rooms;
        } else {
            draft.preset.rooms.file.clear();
            io::library_name(draft.preset) = io::carried_library;
        }
    }
    document.edit("Recovered changes", std::move(draft.preset));
    return document;
}

}  // namespace stagesmith::editor
