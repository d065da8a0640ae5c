#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/lab/compare.hpp>

namespace stagesmith::lab {
namespace {

std::string requirements_text(const Preset& preset) {
    return preset.requirements.empty() ? "none" : conditions_text(preset.requirements, *preset.generator);
}

std::string param_text(const Preset& preset, const std::string& key) {
    const int position = find_key(preset.generator->params, key);
    return position < 0 ? "not in this version"
                        : value_text(preset.generator->params[position], preset.params[position]);
}

bool same_value(const Preset& before, const Preset& after, const std::string& key) {
    const int first = find_key(before.generator->params, key);
    const int second = find_key(after.generator->params, key);
    // Two versions may number their choices differently, so the text decides, and a table's rows.
    return first >= 0 && second >= 0 && param_text(before, key) == param_text(after, key) &&
           before.params[first].rows == after.params[second].rows;
}

std::vector<Spread> lined_up(const std::vector<Spread>& spreads, const Generator& from, const Generator& to) {
    std::vector<Spread> found;
    for (const MetricSpec& metric : to.metrics) {
        const int position = find_key(from.metrics, metric.key);
        found.push_back(position < 0 ? Spread() : spreads[position]);
    }
    return found;
}

}  // namespace

std::vector<Difference> differences(const Preset& before, const Preset& after) {
    std::vector<Difference> found;
    const auto add = [&](const std::string& key, const std::string& first, const std::string& second) {
        found.push_back({key, first, first == second ? second + ", edited" : second});
    };
    if (before.generator != after.generator)
        add("generator_version", text("{}", before.generator->version), text("{}", after.generator->version));
    for (const ParamSpec& spec : after.generator->params) {
        if (!same_value(before, after, spec.key))
            add(spec.key, param_text(before, spec.key), param_text(after, spec.key));
    }
    for (const ParamSpec& spec : before.generator->params) {
        if (find_key(after.generator->params, spec.key) < 0)
            add(spec.key, param_text(before, spec.key), param_text(after, spec.key));
    }
    const io::LibraryKind* kind = io::library_kind_of(*after.generator);
    if (kind && !before.rooms.has_same_parts(after.rooms))
        add(kind->carried_key(), kind->count_text(before.rooms), kind->count_text(after.rooms));
    if (requirements_text(before) != requirements_text(after))
        add("requirements", requirements_text(before), requirements_text(after));
    return found;
}

Result<Comparison> compare(const Preset& before, const Preset& after, const Batch& batch) {
    if (before.generator->key != after.generator->key) {
        return Error{
            text("one preset is for the {} generator and the other for {}; only presets of one generator compare",
                 before.generator->key, after.generator->key)};
    }
    std::vector<std::uint64_t> hashes;
    std::vector<bool> passes;
    Comparison result;
    result.before = check(before, batch, [&](const Sample& sample) {
        hashes.push_back(sample.report.hash);
        passes.push_back(sample.report.passed());
    });
    result.before.metrics = lined_up(result.before.metrics, *before.generator, *after.generator);
    Batch again = batch;
    again.count = count_of(hashes);
    if (batch.on_progress) again.on_progress = [&](std::int32_t done) { batch.on_progress(batch.count + done); };
    result.after = check(after, again, [&](const Sample& sample) {
        const Seed position = sample.seed - batch.first;
        if (sample.report.hash != hashes[position] && result.changed++ == 0) result.first_changed = sample.seed;
        if (sample.report.passed() != passes[position])
            (passes[position] ? result.newly_failing : result.newly_passing).push_back(sample.seed);
    });
    return result;
}

std::optional<Divergence> find_divergence(const Trace& a, const Trace& b) {
    const int pages = std::min(a.page_count(), b.page_count());
    for (int page = 0; page < pages; ++page) {
        const Trace& first = a.page(page);
        const Trace& second = b.page(page);
        const std::int32_t shared = std::min(first.step_count(), second.step_count());
        for (std::int32_t step = 0; step < shared; ++step) {
            if (first.caption(step) != second.caption(step)) return Divergence{page, step};
        }
        if (first.step_count() != second.step_count()) return Divergence{page, shared};
    }
    return std::nullopt;
}

}  // namespace stagesmith::lab
