#include "io/formats/built_in_presets.hpp"

#include "generators/registry.hpp"

#include <stagesmith/base/text.hpp>

#include <stdexcept>

namespace stagesmith::io {

std::vector<BuiltInPreset> read_built_in_presets(std::span<const Asset> files) {
    std::vector<BuiltInPreset> presets;
    for (const Generator* generator : generators()) {
        for (const auto& [name, bytes] : files) {
            if (!name.starts_with(text("presets/{}/", generator->key))) continue;
            const std::size_t start = name.find('/') + 1;
            const std::string_view key = name.substr(start, name.rfind('.') - start);
            const Result<VersionedName> parts = split_version(key);
            if (parts && parts->version != generator->version) continue;
            const Result<Source> source = read_source(bytes);
            if (!source) throw std::logic_error(source.error().at(std::string(name)).message);
            if (source->preset.generator != generator)
                throw std::logic_error(text("{} is for another version than its name says", name));
            presets.push_back({std::string(key), source->preset});
        }
    }
    return presets;
}

const std::vector<BuiltInPreset>& built_in_presets() {
    static const std::vector<BuiltInPreset> presets = read_built_in_presets(assets());
    return presets;
}

Result<Preset> find_built_in_preset(std::span<const BuiltInPreset> presets, std::string_view name) {
    const Result<VersionedName> parts = split_version(name);
    if (!parts) return parts.error();
    const std::string_view generator_key = parts->name.substr(0, parts->name.find('/'));
    if (newest_generator(generator_key)) {
        const Result<const Generator*> generator = find_generator(generator_key, parts->version);
        if (!generator) return generator.error().at(std::string(name));
    }
    const int found =
        find_key(presets, parts->version == 1 ? std::string(parts->name) : text("{}@{}", parts->name, parts->version));
    if (found >= 0) return presets[found].preset;

    std::vector<std::string> names = keys_of(presets);
    for (const Generator* generator : generators()) names.push_back(generator->versioned_name());
    return Error{unknown_name("preset", name, names)};
}

Result<Source> find_source(std::string_view name) {
    const Path path = path_of(name);
    std::error_code ignored;
    const bool exists = std::filesystem::exists(path, ignored);
    if (exists && !std::filesystem::is_directory(path, ignored)) return open_source(path);

    // Reading every built-in preset takes longer than making most levels.
    if (const Result<const Generator*> generator = find_generator(name)) return Source{default_preset(**generator)};
    Result<Preset> built_in = find_built_in_preset(built_in_presets(), name);
    if (built_in) return Source{std::move(*built_in)};
    if (exists || path.has_extension()) return open_source(path);
    return Error{"no such file, and " + built_in.error().message};
}

}  // namespace stagesmith::io
