#pragma once

#include <stagesmith/dungeon.hpp>
#include <stagesmith/io/export.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/run.hpp>

#include <variant>

namespace stagesmith::io {

struct DungeonContent {
    dungeon::Params params;
    dungeon::Dungeon dungeon;
};

struct RingsContent {
    rings::Params params;
    rings::Layout layout;

    std::string_view type_of(const rings::Element& element) const {
        return element.type < 0 ? "spawn" : std::string_view(params.types[element.type].name);
    }
    const std::string& class_of(const rings::Element& element) const {
        return element.type < 0 ? params.spawn_class : params.types[element.type].class_name;
    }
};

using Content = std::variant<DungeonContent, run::Run, RingsContent>;

/// The input's level in its generator's own types. An error for one whose making stopped early.
Result<Content> content_of(const ExportInput& input);

}  // namespace stagesmith::io
