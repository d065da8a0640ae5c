// The editor shows a label alone, in search results and in tables, so each must have one meaning and fit its row.
#include "support.hpp"

#include <stagesmith/io/export.hpp>

#include <map>

namespace stagesmith {
namespace {

constexpr int longest_slider_label = 26;
constexpr int longest_list_label = 20;
constexpr int longest_choice_label = 16;

int characters_in(std::string_view words) {
    int count = 0;
    for (; !words.empty(); take_character(words)) ++count;
    return count;
}

/// Also checks each table's columns among themselves. Returns the key that has each label, in lower case.
std::map<std::string, std::string> expect_labels_differ(Specs specs) {
    std::map<std::string, std::string> keys;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (i > 0 && specs[i - 1].opens_range) continue;
        const auto [holder, is_new] = keys.emplace(lower_case(specs[i].label), specs[i].key);
        EXPECT_TRUE(is_new) << specs[i].key << " and " << holder->second << " are both " << specs[i].label;
        expect_labels_differ(specs[i].columns);
    }
    return keys;
}

void expect_labels_fit(Specs specs, bool are_columns) {
    for (const ParamSpec& spec : specs) {
        const bool is_a_slider = spec.is_number() && !are_columns && spec.use != ParamUse::Reroll;
        EXPECT_LE(characters_in(spec.label), is_a_slider ? longest_slider_label : longest_list_label) << spec.label;
        EXPECT_LE(characters_in(spec.zero_label), longest_choice_label) << spec.zero_label;
        for (const Choice& choice : spec.choices)
            EXPECT_LE(characters_in(choice.label), longest_choice_label) << choice.label;
        expect_labels_fit(spec.columns, true);
    }
}

TEST(Labels, NoTwoParametersOrMetricsOfAGeneratorShareOne) {
    for (const Generator* generator : generators()) {
        SCOPED_TRACE(generator->versioned_name());
        std::map<std::string, std::string> keys = expect_labels_differ(generator->params);
        for (const MetricSpec& metric : generator->metrics) {
            const auto [holder, is_new] = keys.emplace(lower_case(metric.label), metric.key);
            EXPECT_TRUE(is_new) << "the metric " << metric.key << " has the label of " << holder->second;
        }
    }
    expect_labels_differ(io::engine_specs());
}

TEST(Labels, FitTheirRows) {
    for (const Generator* generator : generators()) {
        expect_labels_fit(generator->params, false);
        for (const MetricSpec& metric : generator->metrics)
            EXPECT_LE(characters_in(metric.label), longest_list_label) << metric.label;
        for (const LayerSpec& layer : generator->layers)
            EXPECT_LE(characters_in(layer.label), longest_list_label) << layer.label;
    }
    expect_labels_fit(io::engine_specs(), false);
}

}  // namespace
}  // namespace stagesmith
