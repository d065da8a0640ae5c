#include "export/share_code_parts.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_kind.hpp>

#include <charconv>
#include <map>

namespace stagesmith::io {
namespace {

/// Each part's JSON, on one line.
using PartTexts = std::vector<std::string>;

struct PartRange {
    std::size_t library = 0;  ///< From 1.
    std::size_t first = 0;
    std::size_t count = 0;
};

std::vector<PartTexts> built_in_parts(const LibraryKind& kind) {
    std::vector<PartTexts> libraries;
    for (const std::string& name : built_in_library_names(kind)) {
        const Json list = *Json::parse(library_json(kind, *find_library(kind, name, {})))->find(kind.key);
        PartTexts& parts = libraries.emplace_back();
        for (std::size_t i = 0; i < list.size(); ++i) parts.push_back(list[i].one_line());
    }
    return libraries;
}

Result<Json> with_parts(const Json& preset, const LibraryKind& kind, const PartTexts& parts) {
    const Result<Json> patch = Json::parse(text("{}\"{}\": [{}]{}", "{", kind.carried_key(), joined(parts), "}"));
    return patch ? Json::parse(preset.with_patch(*patch)) : patch;
}

const LibraryKind* carried_kind(const Json& preset) {
    for (const LibraryKind* kind : library_kinds()) {
        if (const std::optional<Json> list = preset.find(kind->carried_key()); list && list->is_list()) return kind;
    }
    return nullptr;
}

std::optional<PartRange> read_range(const Json& list, std::span<const PartTexts> libraries) {
    if (list.size() != 3) return std::nullopt;
    std::array<std::size_t, 3> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::string digits = list[i].text();
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), numbers[i]);
        if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    }
    const PartRange range{numbers[0], numbers[1], numbers[2]};
    if (range.library == 0 || range.library > libraries.size()) return std::nullopt;
    const std::size_t size = libraries[range.library - 1].size();
    return range.first <= size && range.count <= size - range.first ? std::optional(range) : std::nullopt;
}

}  // namespace

Result<Json> with_built_in_parts_as_ranges(const Json& preset) {
    const LibraryKind* kind = carried_kind(preset);
    if (!kind) return preset;
    const std::vector<PartTexts> libraries = built_in_parts(*kind);
    std::map<std::string_view, PartRange> known;
    for (std::size_t library = 0; library < libraries.size(); ++library) {
        for (std::size_t i = 0; i < libraries[library].size(); ++i)
            known.emplace(libraries[library][i], PartRange{library + 1, i, 1});
    }
    const Json list = *preset.find(kind->carried_key());
    PartTexts items;
    for (std::size_t i = 0; i < list.size();) {
        items.push_back(list[i].one_line());
        const auto found = known.find(items.back());
        if (found == known.end()) {
            ++i;
            continue;
        }
        PartRange range = found->second;
        const PartTexts& parts = libraries[range.library - 1];
        while (i + range.count < list.size() && range.first + range.count < parts.size() &&
               list[i + range.count].one_line() == parts[range.first + range.count])
            ++range.count;
        items.back() = text("[{},{},{}]", range.library, range.first, range.count);
        i += range.count;
    }
    return with_parts(preset, *kind, items);
}

Result<Json> with_built_in_parts_in_full(const Json& preset, std::size_t most_bytes) {
    const LibraryKind* kind = carried_kind(preset);
    if (!kind) return preset;
    const std::vector<PartTexts> libraries = built_in_parts(*kind);
    const Json list = *preset.find(kind->carried_key());
    PartTexts items;
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (!list[i].is_list()) {
            items.push_back(list[i].one_line());
            continue;
        }
        const std::optional<PartRange> range = read_range(list[i], libraries);
        if (!range)
            return Error{text("it names built-in {}s that this version of Stagesmith does not have", kind->noun)};
        for (const std::string& part : std::span(libraries[range->library - 1]).subspan(range->first, range->count)) {
            items.push_back(part);
            bytes += part.size();
        }
        if (bytes > most_bytes) return Error{text("it has too many {}s", kind->noun)};
    }
    return with_parts(preset, *kind, items);
}

}  // namespace stagesmith::io
