#include "io/files/input_file.hpp"
#include "io/formats/glb.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/letter_case.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/png.hpp>
#include <stagesmith/io/preset_file.hpp>
#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io {
namespace {

constexpr std::string_view preset_format = "stagesmith-preset";
constexpr std::int32_t most_requirements = 1000;
constexpr std::int32_t most_favourites = 100'000;
/// The largest picture without compression, and the largest preset inside it.
constexpr InputLimits picture_limits{"a picture or a 3D scene", 640U << 20};

Result<const Generator*> read_generator(const Json& root) {
    const Result<std::string> key = read_text(root, "generator");
    if (!key) return key.error();
    const Result<int> version = read_version(root, "generator_version");
    if (!version) return version.error();
    return find_generator(*key, *version);
}

Result<Seed> read_seed(const Json& root, Seed fallback) {
    const std::optional<Json> field = root.find("seed");
    if (!field) return fallback;
    const std::string typed = field->text();
    if (!field->is_scalar() || trimmed(typed).empty()) return Error{"seed: this should be a number or a word"};
    const TypedSeed seed = parse_seed(typed);
    if (seed.hashed && field->is_number()) {
        return Error{text(
            "seed: {} is not a whole number from 0 to 4294967295; put it in quotes to have it hashed to one", typed)};
    }
    return seed.seed;
}

Result<Favourite> read_favourite(const Json& object) {
    if (const Status keys = check_keys(object, std::vector<std::string>{"seed", "hash", "note"}); !keys)
        return keys.error();
    if (!object.find("seed")) return Error{"'seed' is missing"};
    const Result<Seed> seed = read_seed(object, 0);
    const Result<std::string> hash = read_text(object, "hash");
    const Result<std::string> note = read_text(object, "note");
    if (!seed) return seed.error();
    if (!hash || !note) return hash ? note.error() : hash.error();
    return Favourite{*seed, lower_case(*hash), *note};
}

Status read_sprites(const Json& root, std::vector<SpriteChoice>& sprites) {
    return read_list(root, "sprites", most_sprites, sprites, [&](const Json& item) -> Result<SpriteChoice> {
        Result<SpriteChoice> sprite = read_typed<SpriteChoice>(sprite_specs(), item, {"class", "image"});
        const auto has_its_class = [&](const SpriteChoice& other) {
            return same_name(other.class_name, sprite->class_name);
        };
        if (sprite && std::ranges::any_of(sprites, has_its_class))
            return Error{text("the class '{}' has a sprite already", sprite->class_name)};
        return sprite;
    });
}

Status read_library_of(Preset& preset, const Json& root, const Path& folder) {
    const LibraryKind* kind = library_kind_of(*preset.generator);
    for (const LibraryKind* other : library_kinds()) {
        if (other != kind && root.find(other->carried_key()))
            return Error{
                text("{}: the {} generator uses no {}", other->carried_key(), preset.generator->key, other->key)};
    }
    if (!kind) return Done{};
    const std::optional<Json> carried = root.find(kind->carried_key());
    const Result<LibrarySource> parts =
        carried ? kind->read_list(*carried, folder) : find_library(*kind, library_name(preset), folder);
    if (!parts) {
        return parts.error().at(
            carried ? kind->carried_key()
                    : text("params: {}", preset.generator->params[preset.generator->library_param].key));
    }
    preset.rooms = *parts;
    if (carried && is_built_in_library(library_name(preset))) library_name(preset) = carried_library;
    if (kind->respell_names) kind->respell_names(preset);
    return Done{};
}

Result<Preset> read_preset(const Json& root, const Path& folder) {
    std::vector<std::string> keys{"format",       "format_version",    "name",       "description",
                                  "generator",    "generator_version", "seed",       "params",
                                  "requirements", "attempts",          "favourites", "sprites"};
    for (const LibraryKind* kind : library_kinds()) keys.push_back(kind->carried_key());
    if (const Status format = check_format(root, preset_format, "a preset"); !format) return format.error();
    const Status known = check_keys(root, keys);
    if (!root.find("generator")) {
        return Error{
            text("this is not a preset: it has no 'generator'{}", known ? "" : text(" ({})", known.error().message))};
    }
    // The version comes before the keys, so that a newer file is called newer and not misspelt.
    const Result<const Generator*> generator = read_generator(root);
    if (!generator) return generator.error();
    if (!known) return known.error();

    Preset preset = (*generator)->default_preset();
    preset.folder = path_text(folder);
    for (const auto& [key, field] : {std::pair("name", &preset.name), std::pair("description", &preset.description)}) {
        const Result<std::string> words = read_text(root, key, *field);
        if (!words) return words.error();
        *field = *words;
    }
    const Result<Seed> seed = read_seed(root, preset.seed);
    if (!seed) return seed.error();
    preset.seed = *seed;
    if (const std::optional<Json> field = root.find("attempts")) {
        ParamSpec spec;
        spec.limits = attempt_limits;
        const Result<Value> attempts = read_value(spec, *field);
        if (!attempts) return attempts.error().at("attempts");
        preset.attempts = attempts->number;
    }
    if (const std::optional<Json> params = root.find("params")) {
        Result<Values> values = read_values(preset.generator->params, *params);
        if (!values) return values.error().at("params");
        preset.params = std::move(*values);
        respell_references(preset.generator->params, preset.params);
    }
    Status rest = read_list(root, "requirements", most_requirements, preset.requirements,
                            [&](const Json& item) { return parse_condition(item.text(), *preset.generator); });
    if (rest) rest = read_list(root, "favourites", most_favourites, preset.favourites, read_favourite);
    if (rest) rest = read_sprites(root, preset.sprites);
    if (rest) rest = read_library_of(preset, root, folder);
    if (!rest) return rest.error();
    return preset;
}

Result<Source> read_level(const Json& root, const Path& folder) {
    if (const Status format = check_format(root, level_format, "a level"); !format) return format.error();
    const std::optional<Json> inner = root.find("preset");
    if (!inner) return Error{"this level has no 'preset', so it cannot be made again"};
    Result<Preset> preset = read_preset(*inner, folder);
    if (!preset) return preset.error().at("preset");
    const std::vector<std::string> keys{"format", "format_version", "generator", "seed",     "attempt",
                                        "hash",   "preset",         "metrics",   "problems", preset->generator->key};
    if (const Status known = check_keys(root, keys); !known) return known.error();
    return Source{std::move(*preset), Source::Kind::LevelFile, root};
}

bool is_picture_file(const Path& path) {
    std::error_code error;
    const std::string opening = std::filesystem::is_regular_file(path, error) ? read_part(path, 0, 8) : "";
    return is_png(opening) || is_glb(opening);
}

}  // namespace

Preset default_preset(const Generator& generator) {
    Preset preset = generator.default_preset();
    if (const LibraryKind* kind = library_kind_of(generator))
        preset.rooms = *find_library(*kind, library_name(preset), {});
    return preset;
}

Result<Source> read_source(std::string_view bytes, const Path& folder) {
    const Result<std::string> scene_note = is_glb(bytes) ? glb_note(bytes) : std::string();
    if (!scene_note) return scene_note.error();
    Result<std::string_view> json = is_png(bytes) ? png_note(bytes) : bytes;
    if (is_glb(bytes)) json = std::string_view(*scene_note);
    if (!json) return json.error();
    if (const Status fits = check_limits(*json, own_json_limits); !fits) return fits.error();
    const Result<Json> root = Json::parse(*json);
    if (!root) return root.error();
    const std::optional<Json> format = root->find("format");
    if (format && same_name(format->text(), level_format)) {
        Result<Source> level = read_level(*root, folder);
        if (level && (is_png(bytes) || is_glb(bytes))) level->form = Source::Form::Picture;
        return level;
    }
    Result<Preset> preset = read_preset(*root, folder);
    if (!preset) return preset.error();
    return Source{std::move(*preset), Source::Kind::PresetFile};
}

Result<Source> open_source(const Path& path) {
    Result<std::string> bytes = read_input(path, is_picture_file(path) ? picture_limits : own_json_limits);
    const bool is_large = !bytes;
    if (is_large) bytes = read_level_head(path).value_or(bytes);
    if (!bytes) return bytes.error();
    Result<Source> source = read_source(*bytes, path.parent_path());
    if (!source) return source.error().at(path_text(path));
    if (is_large) source->form = Source::Form::LargeLevel;
    return source;
}

Status apply_setting(Preset& preset, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) return Error{text("'{}' should be KEY=VALUE, such as width=64", setting)};
    const Specs specs = preset.generator->params;
    const int position = find_key(specs, setting.substr(0, equals));
    if (position < 0) return Error{unknown_name("parameter", setting.substr(0, equals), keys_of(specs))};

    const ParamSpec& spec = specs[position];
    const std::string_view typed = setting.substr(equals + 1);
    Result<Value> value = parse_value(spec, typed);
    if (spec.kind == ParamKind::Table && trimmed(typed).starts_with('[')) {
        const Result<Json> rows = Json::parse(typed);
        value = rows ? read_value(spec, *rows) : rows.error();
    }
    if (!value) return value.error().at(spec.key);
    if (position == preset.generator->library_param) {
        const Result<LibrarySource> rooms = find_library(*library_kind_of(*preset.generator), value->text, {});
        if (!rooms) return rooms.error().at(spec.key);
        preset.rooms = *rooms;
    }
    // What is typed is relative to the working folder, so the preset's other paths must become so.
    if (spec.kind == ParamKind::Table) move_to_folder(preset, {});
    preset.params[position] = std::move(*value);
    respell_references(specs, preset.params);
    if (const LibraryKind* kind = library_kind_of(*preset.generator); kind && kind->respell_names)
        kind->respell_names(preset);
    return Done{};
}

void write_preset(const Preset& preset, DataWriter& out) {
    write_format(preset_format, out);
    out.text("name", preset.name);
    out.text("description", preset.description);
    out.text("generator", preset.generator->key);
    out.whole("generator_version", preset.generator->version);
    out.whole("seed", preset.seed);
    out.begin_object("params", DataWriter::Layout::Lines);
    write_values(preset.generator->params, preset.params, out);
    out.end();
    out.begin_list("requirements", DataWriter::Layout::Lines);
    for (const Condition& condition : preset.requirements) out.text({}, condition_text(condition, *preset.generator));
    out.end();
    out.whole("attempts", preset.attempts);
    out.objects("favourites", preset.favourites, [&](const Favourite& favourite) {
        out.whole("seed", favourite.seed);
        out.text("hash", favourite.hash);
        out.text("note", favourite.note);
    });
    if (!preset.sprites.empty()) {
        out.objects("sprites", preset.sprites, [&](const SpriteChoice& sprite) {
            write_values(sprite_specs(), to_values(sprite_specs(), sprite), out);
        });
    }
    const LibraryKind* kind = library_kind_of(*preset.generator);
    if (kind && preset.rooms.has_parts() && !is_built_in_library(library_name(preset)))
        kind->write_list(kind->carried_key(), preset.rooms, path_of(preset.folder), out);
}

std::string preset_json(const Preset& preset) {
    JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    write_preset(preset, out);
    return out.finish();
}

Status save_preset(const Path& path, Preset preset) {
    move_to_folder(preset, path.parent_path());
    if (!preset.rooms.file.empty()) {
        library_name(preset) = path_from(path.parent_path(), path_of(preset.rooms.file));
        preset.rooms = {};
    }
    return save_file(path, preset_json(preset));
}

}  // namespace stagesmith::io
