#include "io/files/input_file.hpp"
#include "io/files/named_file.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/paths.hpp>

namespace stagesmith::io {
namespace {

constexpr std::string_view built_in_prefix = "builtin:";

std::string_view built_in_bytes(const LibraryKind& kind, std::string_view number) {
    return asset(text("{}/builtin-{}.json", kind.key, number));
}

Result<LibrarySource> find_built_in(const LibraryKind& kind, std::string_view name) {
    const std::string version(trimmed(trimmed(name).substr(built_in_prefix.size())));
    const std::string_view bytes = built_in_bytes(kind, version);
    if (bytes.empty())
        return Error{text("there is no {} library '{}'; it may be from a newer Stagesmith", kind.noun, name)};
    Result<LibrarySource> parts = read_library(kind, bytes);
    if (!parts) return parts.error().at(std::string(name));
    return parts;
}

}  // namespace

std::string LibraryKind::count_text(const LibrarySource& parts) const {
    const std::size_t number = parts.has_parts() ? count(parts) : 0;
    return text("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::span<const LibraryKind* const> library_kinds() {
    static const std::array kinds{&room_library_kind(), &template_library_kind()};
    return kinds;
}

const LibraryKind* library_kind_of(const Generator& generator) {
    for (const LibraryKind* kind : library_kinds()) {
        if (generator.library_param >= 0 && kind->key == generator.library_kind) return kind;
    }
    return nullptr;
}

Result<LibrarySource> read_library(const LibraryKind& kind, std::string_view bytes, const Path& folder) {
    if (const Status fits = check_limits(bytes, own_json_limits); !fits) return fits.error();
    const Result<Json> root = Json::parse(bytes);
    if (!root) return root.error();
    const std::string noun = text("a {} library", kind.noun);
    if (const Status format = check_format(*root, kind.format(), noun); !format) return format.error();
    const std::optional<Json> list = root->find(kind.key);
    if (!list) return Error{text("this is not {}: it has no '{}'", noun, kind.key)};
    if (const Status keys = check_keys(*root, std::vector<std::string>{"format", "format_version", kind.key}); !keys)
        return keys.error();
    Result<LibrarySource> parts = kind.read_list(*list, folder);
    if (!parts) return parts.error().at(kind.key);
    return parts;
}

std::string library_json(const LibraryKind& kind, const LibrarySource& parts, const Path& folder) {
    JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    write_format(kind.format(), out);
    kind.write_list(kind.key, parts, folder, out);
    return out.finish();
}

std::vector<std::string> built_in_library_names(const LibraryKind& kind) {
    std::vector<std::string> names;
    while (!built_in_bytes(kind, std::to_string(names.size() + 1)).empty())
        names.push_back(text("{}{}", built_in_prefix, names.size() + 1));
    return names;
}

bool is_built_in_library(std::string_view name) {
    return same_name(trimmed(name).substr(0, built_in_prefix.size()), built_in_prefix);
}

Result<LibrarySource> find_library(const LibraryKind& kind, std::string_view name, const Path& folder) {
    if (is_built_in_library(name)) return find_built_in(kind, name);
    const Result<Path> path = named_file(folder, name);
    if (!path) return path.error();
    const Result<std::string> bytes = read_input(*path, own_json_limits);
    if (!bytes) return bytes.error();
    const Result<LibrarySource> parts = read_library(kind, *bytes, path->parent_path());
    if (!parts) return parts.error().at(path_text(*path));
    return parts->with_file(path_text(whole_path(*path)));
}

std::string& library_name(Preset& preset) {
    return preset.params[preset.generator->library_param].text;
}

const std::string& library_name(const Preset& preset) {
    return preset.params[preset.generator->library_param].text;
}

}  // namespace stagesmith::io
