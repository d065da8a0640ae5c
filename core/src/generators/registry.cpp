#include "generators/registry.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/dungeon.hpp>
#include <stagesmith/flow.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith {

Versions built_in_generators_and(const Versions& more) {
    Versions all{
        &dungeon::generator(), &dungeon::version_2(), &flow::generator(),  &run::generator(),
        &run::version_2(),     &rings::generator(),   &rings::version_2(),
    };
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

Result<VersionedName> split_version(std::string_view typed) {
    const std::size_t at = typed.rfind('@');
    if (at == std::string_view::npos) return VersionedName{typed};
    const Result<std::int64_t> version = parse_decimal(typed.substr(at + 1));
    if (!version || *version < one || *version % one != 0 || *version / one > std::numeric_limits<int>::max())
        return Error{text("the version after the @ in '{}' should be a whole number from 1 up", typed)};
    return VersionedName{typed.substr(0, at), static_cast<int>(*version / one)};
}

std::string Generator::versioned_name() const {
    return version == 1 ? key : text("{}@{}", key, version);
}

Result<const Generator*> newest_generator(std::string_view key) {
    const Generator* newest = nullptr;
    std::vector<std::string> known;
    for (const Generator* generator : generators()) {
        if (same_name(generator->key, key)) newest = generator;
        if (generator->version == 1) known.push_back(generator->key);
    }
    if (!newest) return Error{unknown_name("generator", key, known)};
    return newest;
}

Result<const Generator*> find_generator(std::string_view key, int version) {
    for (const Generator* generator : generators()) {
        if (same_name(generator->key, key) && generator->version == version) return generator;
    }
    Result<const Generator*> newest = newest_generator(key);
    if (!newest) return newest;
    return Error{
        text("generator_version {} is newer than this Stagesmith, whose {} generator is version {}; update Stagesmith",
             version, (*newest)->key, (*newest)->version)};
}

Result<const Generator*> find_generator(std::string_view name) {
    const Result<VersionedName> parts = split_version(name);
    if (!parts) return parts.error();
    return find_generator(parts->name, parts->version);
}

}  // namespace stagesmith
