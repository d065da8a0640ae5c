#include <stagesmith/lab/compare.hpp>

namespace stagesmith::lab {
namespace {

std::string requirements_text(const Preset& preset) {
    return preset.requirements.empty() ? "none" : conditions_text(preset.requirements, *preset.generator);
}

}  // namespace

std::vector<Difference> differences(const Preset& before, const Preset& after) {
    std::vector<Difference> found;
    const auto add = [&](const std::string& key, const std::string& first, const std::string& second) {
        found.push_back({key, first, first == second ? second + ", edited" : second});
    };
    const Specs specs = before.generator->params;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (before.params[i] != after.params[i])
            add(specs[i].key, value_text(specs[i], before.params[i]), value_text(specs[i], after.params[i]));
    }
    if (before.rooms.library && *before.rooms.library != *after.rooms.library) {
        add("library_rooms", text("{} room{s}", before.rooms.library->size()),
            text("{} room{s}", after.rooms.library->size()));
    }
    if (before.requirements != after.requirements)
        add("requirements", requirements_text(before), requirements_text(after));
    return found;
}

Result<Comparison> compare(const Preset& before, const Preset& after, const Batch& batch) {
    if (before.generator != after.generator) {
        return Error{
            text("one preset is for the {} generator and the other for {}; only presets of one generator and version "
                 "compare",
                 before.generator->key, after.generator->key)};
    }
    std::vector<std::uint64_t> hashes;
    std::vector<bool> passes;
    Comparison result;
    result.before = check(before, batch, [&](const Sample& sample) {
        hashes.push_back(sample.report.hash);
        passes.push_back(sample.report.passed());
    });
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

std::optional<Parting> parting_step(const Trace& a, const Trace& b) {
    const int pages = std::min(a.page_count(), b.page_count());
    for (int page = 0; page < pages; ++page) {
        const Trace& first = a.page(page);
        const Trace& second = b.page(page);
        const std::int32_t shared = std::min(first.step_count(), second.step_count());
        for (std::int32_t step = 0; step < shared; ++step) {
            if (first.caption(step) != second.caption(step)) return Parting{page, step};
        }
        if (first.step_count() != second.step_count()) return Parting{page, shared};
    }
    return std::nullopt;
}

}  // namespace stagesmith::lab
