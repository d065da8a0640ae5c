#include "model/document/message_labels.hpp"

#include "model/lab/condition_draft.hpp"

#include <stagesmith/base/text.hpp>

#include <map>

namespace stagesmith::editor {
namespace {

using LabelsByKey = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view key_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::string in_curly_quotes(std::string_view label) {
    return text("“{}”", label);
}

/// The two ends of a range share a label, so each says which it is.
std::string label_in_a_message(Specs specs, std::size_t position) {
    const std::string label = in_curly_quotes(specs[position].label);
    if (specs[position].opens_range) return "the low end of " + label;
    return position > 0 && specs[position - 1].opens_range ? "the high end of " + label : label;
}

/// Only of the parameters at fault and their columns, since any other such word is a name that a designer gave.
LabelsByKey labels_at_fault(const Problem& problem, const Generator& generator) {
    LabelsByKey labels;
    for (const std::string& key : problem.params) {
        const int position = find_key(generator.params, key);
        if (position < 0) continue;
        labels[key] = label_in_a_message(generator.params, position);
        const Specs columns = generator.params[position].columns;
        for (std::size_t column = 0; column < columns.size(); ++column)
            labels.emplace(columns[column].key, label_in_a_message(columns, column));
    }
    return labels;
}

/// A key such as "width" or "to" is an ordinary word too. It is a key after "row 2 of", and before its value.
bool stands_as_a_key(std::string_view before, std::string_view word, std::string_view after) {
    if (word.find('_') != std::string_view::npos || after.starts_with(" cannot be '")) return true;
    if (after.size() > 2 && after.starts_with(" (") && after[2] >= '0' && after[2] <= '9') return true;
    if (!before.ends_with(" of ")) return false;
    before.remove_suffix(4);
    return before.substr(0, before.find_last_not_of("0123456789") + 1).ends_with("row ");
}

/// The end of the quoted text that opens at `start`, or `start` when none does. An apostrophe within a word, as in
/// "room's", neither opens nor closes one.
std::size_t end_of_quoted_text(std::string_view words, std::size_t start) {
    const auto is_in_a_word = [&](std::size_t at) {
        return at < words.size() && key_characters.find(words[at]) != std::string_view::npos;
    };
    if (words[start] != '\'' || (start > 0 && words[start - 1] != ' ')) return start;
    for (std::size_t at = start + 1; at < words.size(); ++at) {
        if (words[at] == '\'' && !is_in_a_word(at + 1)) return at + 1;
    }
    return start;
}

template <class IsKey>
std::string with_keys_replaced(std::string_view words, const LabelsByKey& labels, IsKey is_key) {
    std::string result;
    for (std::size_t start = 0, end = 0; start < words.size(); start = end) {
        const std::size_t word_end = std::min(words.find_first_not_of(key_characters, start), words.size());
        end = std::max({start + 1, word_end, end_of_quoted_text(words, start)});
        const std::string_view piece = words.substr(start, end - start);
        const auto label = labels.find(piece);
        if (label == labels.end() || !is_key(words.substr(0, start), piece, words.substr(end))) {
            result += piece;
            continue;
        }
        const bool starts_a_sentence = result.empty() || result.ends_with(". ") || result.ends_with(": ");
        result +=
            starts_a_sentence && label->second.starts_with("the ") ? "T" + label->second.substr(1) : label->second;
    }
    return result;
}

void replace_once(std::string& words, std::string_view from, std::string_view to) {
    if (const std::size_t at = words.find(from); at != std::string::npos) words.replace(at, from.size(), to);
}

}  // namespace

std::optional<Condition> failed_requirement(const Problem& problem, const Generator& generator) {
    const Result<Condition> condition = parse_condition(problem.rule, generator);
    return condition ? std::optional(*condition) : std::nullopt;
}

std::string without_flags(std::string words) {
    for (std::size_t start = words.find(" (--"); start != std::string::npos; start = words.find(" (--", start)) {
        const std::size_t end = words.find(')', start);
        if (end == std::string::npos) break;
        words.erase(start, end + 1 - start);
    }
    return words;
}

Problem with_labels(Problem problem, const Generator& generator) {
    if (const std::optional<Condition> requirement = failed_requirement(problem, generator)) {
        const MetricSpec& metric = generator.metrics[requirement->metric];
        replace_once(problem.message, problem.rule, in_curly_quotes(condition_label(*requirement, generator)));
        replace_once(problem.message, metric.key, in_curly_quotes(metric.label));
        return problem;
    }
    const LabelsByKey labels = labels_at_fault(problem, generator);
    problem.message = with_keys_replaced(problem.message, labels, stands_as_a_key);
    problem.remedy = without_flags(with_keys_replaced(problem.remedy, labels, stands_as_a_key));
    return problem;
}

Upgrade::Change with_labels(Upgrade::Change change, const Generator& generator) {
    const int position = find_key(generator.params, change.key);
    if (position < 0) return change;
    const ParamSpec& spec = generator.params[position];
    LabelsByKey labels;
    if (spec.kind == ParamKind::Flag) labels = {{"true", "on"}, {"false", "off"}};
    for (const Choice& choice : spec.choices) labels[choice.key] = in_curly_quotes(choice.label);
    change.what = with_keys_replaced(change.what, labels, [](auto&&...) { return true; });
    return change;
}

}  // namespace stagesmith::editor
