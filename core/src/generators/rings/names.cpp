#include <numeric>

#include "algo/radix_sort.hpp"
#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

// Each name goes to one element. The names that are for one type are given out before those for any.
void name_elements(Job& job, const Params& params, Layout& layout) {
    if (params.names.empty()) return;
    Rng rng = job.stream().for_item(1);
    std::vector<std::int32_t> rows(params.names.size());
    std::iota(rows.begin(), rows.end(), 0);
    rng.shuffle(rows);
    radix_sort(rows, [&](std::int32_t row) { return params.names[row].type.empty() ? 1U : 0U; });
    std::vector<std::int32_t> unnamed(layout.elements.size() - 1);
    std::iota(unnamed.begin(), unnamed.end(), 1);
    rng.shuffle(unnamed);

    layout.names.resize(layout.elements.size());
    for (const std::int32_t row : rows) {
        const Name& name = params.names[row];
        const std::int32_t type = find_type(params, name.type);
        const auto element = std::ranges::find_if(
            unnamed, [&](std::int32_t id) { return name.type.empty() || layout.elements[id].type == type; });
        if (element == unnamed.end()) continue;
        layout.names[*element] = name.name;
        unnamed.erase(element);
    }
    if (job.trace)
        job.trace->step("Gave {} element{s} a name from the table.", layout.elements.size() - 1 - unnamed.size());
}

}  // namespace stagesmith::rings
