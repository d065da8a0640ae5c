#include "cli/verb.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/flow.hpp>
#include <stagesmith/io/file_lock.hpp>
#include <stagesmith/io/template_import.hpp>

#include <set>

namespace stagesmith::cli {
namespace {

using io::TemplateUse;

struct UseOption {
    const char* name;
    TemplateUse::Kind kind;
    const char* help;
};

constexpr std::array<UseOption, 6> use_options{{
    {"--wall", TemplateUse::Kind::Wall, "What is wall: a layer, a tile's class, an object's type or an IntGrid value"},
    {"--floor", TemplateUse::Kind::Floor, "What is floor; without any, all that the walls enclose"},
    {"--pit", TemplateUse::Kind::Pit, "What cannot be walked on"},
    {"--door", TemplateUse::Kind::Door, "Where a doorway may be; without any, along each straight wall"},
    {"--entity", TemplateUse::Kind::Entity, "What is an entity, and its type, such as Skeleton=enemy"},
    {"--ignore", TemplateUse::Kind::Ignored, "What to leave out, with its art"},
}};

struct TypedName {
    std::string name;
    TemplateUse use;
    bool is_found = false;
};

Result<std::vector<TypedName>> read_typed_names(const Arguments& arguments) {
    std::vector<TypedName> names;
    for (const UseOption& option : use_options) {
        for (const std::string& typed : arguments.all(option.name)) {
            TypedName& made = names.emplace_back(TypedName{typed, {option.kind}});
            if (option.kind != TemplateUse::Kind::Entity) continue;
            const std::size_t equals = typed.rfind('=');
            if (equals == std::string::npos)
                return Error{text("--entity: '{}' should be NAME=TYPE, such as Skeleton=enemy", typed)};
            const Specs specs = template_entity_specs();
            const Result<Value> type = parse_value(specs[find_key(specs, "type")], typed.substr(equals + 1));
            if (!type) return type.error().at("--entity");
            made = {typed.substr(0, equals), {option.kind, static_cast<grid::EntityType>(type->number)}};
        }
    }
    return names;
}

Result<io::TemplateImportOptions> read_settings(const Arguments& arguments) {
    const Specs specs = io::template_import_specs();
    Values values = initial_values(specs);
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const std::string name = "--" + specs[i].key;
        if (!arguments.has(name)) continue;
        const Result<Value> value =
            specs[i].kind == ParamKind::Flag ? Value{1} : parse_value(specs[i], arguments.one(name));
        if (!value) return value.error().at(name);
        values[i] = *value;
    }
    return from_values<io::TemplateImportOptions>(specs, values);
}

/// A name that was not typed takes the use that it suggests.
Result<std::map<std::string, TemplateUse>> uses_in(const io::MapFile& map, std::vector<TypedName>& typed) {
    std::map<std::string, TemplateUse> uses;
    for (TypedName& each : typed) {
        const Result<std::string> key = io::find_name(map, each.name);
        if (!key) continue;
        each.is_found = true;
        if (uses.try_emplace(*key, each.use).first->second != each.use)
            return Error{text("'{}' is given two uses; keep one", each.name)};
    }
    for (const io::MapName& name : map.names) {
        if (const std::optional<TemplateUse> use = io::suggested_template_use(name.key))
            uses.try_emplace(name.key, *use);
    }
    return uses;
}

/// Adds several maps to one library, and keeps what there is to say about them.
class MapsImport {
public:
    MapsImport(TemplateLibrary library, io::TemplateImportOptions options, std::vector<TypedName> names)
        : library_(std::move(library)), options_(std::move(options)), names_(std::move(names)) {}

    Status add(const std::string& file, bool is_the_last) {
        const Result<io::MapFile> map = io::read_map_with_art(io::path_of(file));
        if (!map) return map.error();
        const Result<std::map<std::string, TemplateUse>> uses = uses_in(*map, names_);
        if (!uses) return uses.error();
        options_.uses = *uses;
        // A name need not be in every map.
        for (const TypedName& typed : names_) {
            if (is_the_last && !typed.is_found) return io::find_name(*map, typed.name).error().at(file);
        }
        Result<io::TemplateImport> import = io::import_templates(*map, options_, std::move(library_));
        if (!import) return Error{text("{}: {} {}", file, import.error().message, io::names_text(*map))};
        library_ = std::move(import->library);
        notes_.insert(notes_.end(), import->notes.begin(), import->notes.end());
        for (const io::ImportedTemplate& each : import->templates) {
            if (!imported_.insert(each.position).second)
                return Error{text("{}: an earlier map has the id '{}' too; import them apart, with a --prefix", file,
                                  library_[each.position].id)};
            add_row(each);
        }
        return Done{};
    }

    Result<Exit> save(const io::Path& path) {
        const LibrarySource parts{{}, {}, std::make_shared<const TemplateLibrary>(std::move(library_))};
        if (const Status saved =
                io::save_file(path, io::library_json(io::template_library_kind(), parts, path.parent_path()));
            !saved)
            return saved.error();
        tell_problems(notes_);
        return conclude(text("{}Imported {} template{s} into {}; {} can be used.\n", table_text(rows_), rows_.size(),
                             io::path_text(path), usable_),
                        !first_error(notes_));
    }

private:
    void add_row(const io::ImportedTemplate& imported) {
        const RoomTemplate& room = library_[imported.position];
        const std::vector<Problem> faults = flow::check_template(room, imported.position);
        usable_ += faults.empty() ? 1 : 0;
        rows_.push_back({faults.empty() ? "ok" : "FAIL", room.id, imported.is_new ? "added" : "updated",
                         flow::template_summary(room)});
        for (const Problem& note : imported.notes)
            notes_.emplace_back(note).message = text("{}: {}", room.id, note.message);
        notes_.insert(notes_.end(), faults.begin(), faults.end());
    }

    TemplateLibrary library_;
    io::TemplateImportOptions options_;
    std::vector<TypedName> names_;
    std::set<std::int32_t> imported_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<Problem> notes_;
    int usable_ = 0;
};

Result<Exit> run_templates_import(const Arguments& arguments) {
    const Result<io::TemplateImportOptions> options = read_settings(arguments);
    if (!options) return options.error();
    const Result<std::vector<TypedName>> names = read_typed_names(arguments);
    if (!names) return names.error();
    if (trimmed(arguments.one("--output")).empty()) return Error{"give the library to write, with -o LIBRARY"};
    const io::Path output = io::path_of(arguments.one("--output"));
    // Imports that run at once into one library take turns.
    const auto lock = io::lock_for_update(output, std::chrono::minutes(1));
    if (!lock) return lock.error();
    const Result<LibrarySource> existing = existing_library(io::template_library_kind(), output);
    if (!existing) return existing.error();
    MapsImport import(existing->templates ? *existing->templates : TemplateLibrary(), *options, *names);
    const std::vector<std::string> files = arguments.all("FILE");
    for (const std::string& file : files) {
        if (const Status added = import.add(file, &file == &files.back()); !added) return added.error();
    }
    return import.save(output);
}

}  // namespace

Verb templates_import_verb() {
    std::vector<Option> options{
        {"FILE", "", "Tiled maps (TMX or JSON) or LDtk projects", Option::Takes::Several, true}};
    for (const UseOption& option : use_options)
        options.push_back({option.name, option.kind == TemplateUse::Kind::Entity ? "NAME=TYPE" : "NAME", option.help,
                           Option::Takes::Several});
    for (const ParamSpec& spec : io::template_import_specs()) {
        const bool is_flag = spec.kind == ParamKind::Flag;
        options.push_back({"--" + spec.key, spec.is_number() ? "N" : "TEXT", spec.help,
                           is_flag ? Option::Takes::Nothing : Option::Takes::One});
    }
    options.push_back({"-o,--output", "LIBRARY", "The template library to make or update"});
    return {"templates import", "Turn Tiled maps or LDtk projects into templates for a flow, with their tile layers",
            std::move(options), run_templates_import};
}

}  // namespace stagesmith::cli
