#pragma once

#include <stagesmith/base/parse.hpp>

#include <optional>

#include "generators/job.hpp"
#include "params/spec_builder.hpp"

// What the tables of hand edits have in common, whatever their generator.
namespace stagesmith {

inline constexpr ParamText edits_text{"edits", "Hand edits",
                                      "Changes to the level of one seed, made on the canvas. They are applied in "
                                      "order, and again after any parameter changes."};
inline constexpr ParamText edit_seed_text{"seed", "Seed", "The seed whose level it changes."};
inline constexpr Limits edit_row_limits{0, 2000};

/// The rows that belong to the seed.
template <class Edit>
std::vector<std::int32_t> edit_rows_of(const std::vector<Edit>& edits, Seed seed) {
    std::vector<std::int32_t> rows;
    for (std::int32_t row = 0; row < count_of(edits); ++row) {
        if (parse_seed(edits[row].seed).seed == seed) rows.push_back(row);
    }
    return rows;
}

/// Adds the edit's step. `what` is an order, such as "delete a chest at 3, 4". With a `failure`, which ends a sentence,
/// there is a warning too.
void report_edit_row(Job& job, std::int32_t row, const std::string& what, const std::optional<std::string>& failure);

/// Takes all that is live on these layers out of the trace, for a caller that draws them anew.
void clear_layers(Trace& trace, LayerSet layers);
LayerSpec edits_layer_spec();

/// A broken rule is otherwise a fault in Stagesmith, but in an edited level the edits are the cause.
void blame_edits(Problem& problem);

}  // namespace stagesmith
