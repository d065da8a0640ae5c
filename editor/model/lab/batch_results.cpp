#include "model/lab/batch_results.hpp"

namespace stagesmith::editor {
namespace {

/// Where the editor draws a row does not count, nor how a tileset is read.
bool same_values(Specs specs, const Values& a, const Values& b) {
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const auto same_rows = [&](const Values& x, const Values& y) { return same_values(specs[i].columns, x, y); };
        const bool same =
            specs[i].kind == ParamKind::Table ? std::ranges::equal(a[i].rows, b[i].rows, same_rows) : a[i] == b[i];
        if (!same && specs[i].use != ParamUse::CanvasPlace && specs[i].use != ParamUse::TileMapping) return false;
    }
    return true;
}

}  // namespace

lab::Batch watched(lab::Batch batch, Progress& progress, int passes) {
    batch.cancelled = [&progress] { return progress.cancelled.load(); };
    batch.on_progress = [&progress, total = static_cast<float>(batch.count * passes)](std::int32_t done) {
        progress.share = static_cast<float>(done) / total;
    };
    return batch;
}

bool same_levels(const Preset& a, const Preset& b) {
    return a.generator == b.generator && same_values(a.generator->params, a.params, b.params) && a.rooms == b.rooms &&
           a.requirements == b.requirements && a.attempts == b.attempts;
}

std::vector<Seed> BatchResults::seeds_where(std::span<const Condition> conditions, bool passing_only) const {
    std::vector<Seed> seeds;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!rows[row].finished || (passing_only && rows[row].broken != 0)) continue;
        const auto met = [&](const Condition& condition) { return condition.holds(metrics_of(row)); };
        if (std::all_of(conditions.begin(), conditions.end(), met))
            seeds.push_back(batch.first + static_cast<Seed>(row));
    }
    return seeds;
}

std::vector<Seed> BatchResults::seeds_breaking(std::size_t failure) const {
    std::vector<Seed> seeds;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if ((rows[row].broken & Row::bit_of(failure)) != 0) seeds.push_back(batch.first + static_cast<Seed>(row));
    }
    return seeds;
}

}  // namespace stagesmith::editor
