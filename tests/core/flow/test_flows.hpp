#pragma once

#include "support.hpp"

#include <stagesmith/flow.hpp>

namespace stagesmith::flow {

inline std::shared_ptr<const TemplateLibrary> built_in_templates() {
    static const std::shared_ptr<const TemplateLibrary> templates = test::preset("flow").rooms.templates;
    return templates;
}

/// Rooms with doors all round, which every node below can use.
inline TemplateLibrary plain_templates() {
    return {{.id = "box",
             .tags = {"normal", "start", "boss"},
             .shape = TemplateShape::Rectangle,
             .width_min = 5,
             .width_max = 9,
             .height_min = 5,
             .height_max = 9}};
}

/// Links such as "A-B B>C C~D A-E/red": a door, a one-way door, a secret door and a lock. "B+red" gives B a key.
/// A is the start, and Z the boss.
inline Params drawn(std::string_view words) {
    Params params{.nodes = {}, .links = {}};
    const auto node = [&](char letter) -> Node& {
        const auto found = std::ranges::find(params.nodes, std::string{letter}, &Node::name);
        if (found != params.nodes.end()) return *found;
        const char* const later_type = letter == 'Z' ? "boss" : "normal";
        return params.nodes.emplace_back(Node{{letter}, letter == 'A' ? "start" : later_type});
    };
    for (const std::string& word : split(words, ' ')) {
        node(word[0]).key += word[1] == '+' ? word.substr(2) : "";
        if (word[1] == '+') continue;
        node(word[2]);
        const LinkKind two_way = word[1] == '~' ? LinkKind::Secret : LinkKind::Door;
        const LinkKind kind = word[1] == '>' ? LinkKind::OneWay : two_way;
        params.links.push_back({{word[0]}, {word[2]}, kind, word.size() > 3 ? word.substr(4) : ""});
    }
    return params;
}

inline Generated<Flow> made(const Params& params, Seed seed = 1, TemplateLibrary templates = plain_templates()) {
    Context context;
    return generate(params, std::make_shared<const TemplateLibrary>(std::move(templates)), seed, context);
}

inline Preset preset_of(const Params& params, TemplateLibrary templates) {
    Preset preset = test::preset("flow");
    preset.params = to_values(preset.generator->params, params);
    preset.rooms.templates = std::make_shared<const TemplateLibrary>(std::move(templates));
    return preset;
}

}  // namespace stagesmith::flow
