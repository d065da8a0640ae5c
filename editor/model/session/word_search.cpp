#include "model/session/word_search.hpp"

#include <stagesmith/base/geometry.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

#include <algorithm>

namespace stagesmith::editor {

bool matches_words(std::string_view words, std::string_view query) {
    const std::string searched = io::folded(words);
    return std::ranges::all_of(split(io::folded(query), ' '),
                               [&](const std::string& word) { return searched.find(word) != std::string::npos; });
}

std::vector<int> find_params(Specs specs, std::string_view query) {
    std::vector<int> by_name;
    std::vector<int> by_help;
    for (int position = 0; position < count_of(specs); position += specs[position].opens_range ? 2 : 1) {
        const ParamSpec& spec = specs[position];
        std::string names = text("{} {} {} {}", spec.label, spec.group, spec.key,
                                 spec.opens_range ? specs[position + 1].key : std::string());
        for (const Choice& choice : spec.choices) names += " " + choice.label;
        for (const ParamSpec& column : spec.columns) names += " " + column.label;
        if (matches_words(names, query)) by_name.push_back(position);
        if (matches_words(text("{} {}", names, spec.help), query)) by_help.push_back(position);
    }
    return by_name.empty() ? by_help : by_name;
}

}  // namespace stagesmith::editor
