#include "fuzz.hpp"

#include "io/files/named_file.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/room_import.hpp>
#include <stagesmith/io/template_import.hpp>

#include <array>
#include <cstdio>
#include <fstream>
#include <random>

namespace stagesmith {

/// In place of the real one: whatever path an input holds, only its last part counts.
Result<io::Path> io::named_file(const Path& /*folder*/, std::string_view name) {
    const std::string_view last = name.substr(name.find_last_of("/\\") + 1);
    const bool plain = !last.empty() && last.find_first_not_of("0123456789") == std::string_view::npos;
    return fuzz::folder() / (plain ? last : "missing");
}

namespace fuzz {
namespace {

struct OwnFolder {
    io::Path path = std::filesystem::temp_directory_path() / text("stagesmith-fuzz-{}", std::random_device()());

    OwnFolder() { std::filesystem::create_directory(path); }
    ~OwnFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

}  // namespace

void require(bool holds, std::string_view claim) {
    if (holds) return;
    std::fprintf(stderr, "This does not hold: %s\n", std::string(claim).c_str());
    std::abort();
}

const io::Path& folder() {
    static const OwnFolder own;
    return own.path;
}

io::Path write_files(std::string_view input) {
    constexpr std::string_view divider = "\n---\n";
    for (const char* name : {"0", "1", "2", "3"}) {
        std::filesystem::remove(folder() / name);
        const std::string_view part = input.substr(0, input.find(divider));
        if (!input.empty()) std::ofstream(folder() / name, std::ios::binary) << part;
        input.remove_prefix(std::min(input.size(), part.size() + divider.size()));
    }
    return folder() / "0";
}

bool is_small(const Preset& preset) {
    const auto value = [&](const char* key) -> std::int64_t {
        const int position = find_key(preset.generator->params, key);
        return position < 0 ? 1 : preset.params[position].number;
    };
    return value("width") * value("height") * value("floor_count") <= 8000 &&
           value("room_count_max") * value("placement_attempts") <= 20'000 &&
           value("ring_count") * value("elements_max") <= 500;
}

std::optional<io::Source> read_and_resave(std::string_view bytes) {
    Result<io::Source> source = io::read_source(bytes, folder());
    if (!accepted(source)) return std::nullopt;
    const std::string saved = io::preset_json(source->preset);
    const Result<io::Source> again = io::read_source(saved, folder());
    require(static_cast<bool>(again), "a saved preset opens: " + again.error().message);
    require(io::preset_json(again->preset) == saved, "a saved preset opens as itself");
    return std::move(*source);
}

namespace {

void import_templates(std::string_view input) {
    const Result<io::MapFile> map = io::read_map_with_art(write_files(input));
    if (!accepted(map)) return;
    io::TemplateImportOptions options;
    constexpr std::size_t kind_count = static_cast<std::size_t>(io::TemplateUse::Kind::Ignored) + 1;
    for (std::size_t i = 0; i < map->names.size(); ++i) {
        const io::TemplateUse varied{static_cast<io::TemplateUse::Kind>((i + input.size()) % kind_count)};
        options.uses[map->names[i].key] = io::suggested_template_use(map->names[i].key).value_or(varied);
    }
    const Result<io::TemplateImport> import = io::import_templates(*map, options, {});
    if (!accepted(import)) return;
    const io::LibraryKind& kind = io::template_library_kind();
    LibrarySource parts;
    parts.templates = std::make_shared<const TemplateLibrary>(import->library);
    const Result<LibrarySource> library = io::read_library(kind, io::library_json(kind, parts, folder()), folder());
    require(static_cast<bool>(library), "imported templates can be read: " + library.error().message);
}

}  // namespace

void import_map(std::string_view input) {
    import_templates(input);
    const io::Path path = write_files(input);
    Result<io::MapFile> map = io::read_map(path);
    if (!accepted(map)) return;
    if (!map->tileset_names.empty()) {
        map = io::read_map_with_tile_names(path, std::array{io::TileRange{map->tileset_names.front(), {1, 2}}});
        if (!accepted(map)) return;
    }
    io::ImportOptions options;
    constexpr std::size_t use_count = static_cast<std::size_t>(io::MapUse::Pickup) + 1;
    // The input's length varies the uses and the scale.
    for (std::size_t i = 0; i < map->names.size(); ++i)
        options.uses[map->names[i].key] = static_cast<io::MapUse>((i + input.size()) % use_count);
    options.uses_tile_shapes = input.size() % 7 != 0;
    if (input.size() % 5 == 0) options.units_per_tile = io::units_per_tile_limits.min;
    if (input.size() % 5 == 1) options.units_per_tile = io::units_per_tile_limits.max;
    const Result<io::Import> import = io::import_rooms(*map, options, {});
    if (!accepted(import)) return;
    const Result<RoomLibrary> library = io::read_library(io::library_json(import->library));
    require(static_cast<bool>(library), "imported rooms can be read: " + library.error().message);
    const Result<io::Import> again = io::import_rooms(*map, options, import->library);
    require(static_cast<bool>(again), "a map can be imported again");
    for (std::size_t i = 0; i < import->library.size(); ++i)
        require(again->library[i].markers == import->library[i].markers, "importing again adds no markers");
}

}  // namespace fuzz
}  // namespace stagesmith

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    stagesmith::fuzz::take({reinterpret_cast<const char*>(data), size});
    return 0;
}
