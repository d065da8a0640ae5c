#include "pages/lab/histograms.hpp"

#include "model/lab/condition_draft.hpp"
#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr int most_bars = 24;
constexpr int most_tuning_bars = 40;
constexpr float band_grip = 7;

std::int32_t total_of(const lab::Spread& spread, const Condition* within = nullptr) {
    std::int32_t total = 0;
    for (const auto& [value, count] : spread.counts) {
        if (!within || within->holds(std::vector(within->metric + 1, value))) total += count.all;
    }
    return total;
}

std::string mean_text(const lab::Spread& spread) {
    return spread.empty() ? "–" : number_text((spread.mean() + 50) / 100 * 100);
}

std::string aside_of(const lab::Spread& spread, const lab::Spread* before, const Condition* target) {
    if (target)
        return text("{}: {} %", range_text(*target), 100 * total_of(spread, target) / std::max(1, total_of(spread)));
    return before ? text("{} → {}", mean_text(*before), mean_text(spread)) : "mean " + mean_text(spread);
}

/// A whole number has the width of its bar, so a band that ends on it takes in that bar.
Box band_box(const lab::Band& band, const Bins& bins, Box plot) {
    const auto x_of = [&](std::int64_t value) {
        return std::round(plot.min.x +
                          plot.width() * std::clamp(share_of(value - bins.start, bins.end() - bins.start), 0.F, 1.F));
    };
    return {{band.low ? x_of(*band.low) : plot.min.x, plot.min.y},
            {band.high ? x_of(*band.high + (bins.whole_numbers ? one : 0)) : plot.max.x, plot.max.y}};
}

void paint_band_ends(Ui& ui, Box band, const std::string& key) {
    for (const auto& [x, end] : {std::pair(band.min.x, "low"), std::pair(band.max.x, "high")}) {
        fill_box({{x - ui.px(1), band.min.y}, {x + ui.px(1), band.max.y}}, palette::good);
        const Box grip = Box::at({x - ui.px(3), band.centre().y - ui.px(10)}, {ui.px(6), ui.px(20)});
        fill_box(grip, palette::good, ui.px(3));
        ui.name_area(text("target.{}.{}", key, end), grip);
    }
}

/// Returns the bin under the pointer, or -1. Heights are shares, so batches of any size compare.
int paint_bars(Ui& ui, const std::string& key, const Bins& bins, Box plot, const lab::Spread& spread,
               const lab::Spread& before, bool is_hovered) {
    const std::vector<lab::Spread::Count> bars = bins.fill(spread);
    const std::vector<lab::Spread::Count> outlines = bins.fill(before);
    const std::int32_t total = total_of(spread);
    const std::int32_t total_before = total_of(before);
    float tallest = 0;
    float tallest_outline = 0;
    for (int bin = 0; bin < bins.count; ++bin) {
        tallest = std::max(tallest, share_of(bars[bin].all, total));
        tallest_outline = std::max(tallest_outline, share_of(outlines[bin].all, total_before));
    }
    // An outline that would flatten the bars runs off the top instead.
    tallest = total > 0 ? std::clamp(tallest_outline, tallest, 1.5F * tallest) : tallest_outline;
    ImGui::PushClipRect(im(plot.min), im(plot.max), true);
    int hovered = -1;
    for (int bin = 0; bin < bins.count; ++bin) {
        const Box column = column_of(plot, bin, bins.count);
        // Even one seed in a million gets a bar that can be seen and clicked.
        const auto bar_of = [&](std::int32_t count, std::int32_t of) {
            const float height = std::max(ui.px(2), std::round(column.height() * share_of(count, of) / tallest));
            return Box{{column.min.x + 1, column.max.y - height}, {column.max.x - 1, column.max.y}};
        };
        ui.name_area(text("bar.{}.{}", key, bin), column);
        if (is_hovered && column.contains(pointer())) {
            hovered = bin;
            fill_box(column, palette::text.faded(0.07F), ui.px(2));
        }
        if (bars[bin].all > 0) fill_box(bar_of(bars[bin].all, total), palette::accent.faded(0.9F), ui.px(2));
        if (bars[bin].failed > 0) fill_box(bar_of(bars[bin].failed, total), palette::error, ui.px(2));
        if (outlines[bin].all > 0)
            outline_box(bar_of(outlines[bin].all, total_before), palette::text.faded(0.6F), ui.px(2), ui.px(1));
    }
    ImGui::PopClipRect();
    return hovered;
}

void describe_bar(Ui& ui, const std::string& title, const Bins& bins, int bin, const lab::Spread& spread,
                  const lab::Spread* before) {
    const lab::Spread::Count count = bins.fill(spread)[bin];
    Description tip{title, {{"Seeds", grouped(count.all)}, {"Failing", grouped(count.failed)}}};
    if (before) tip.facts.push_back({"Before", grouped(bins.fill(*before)[bin].all)});
    show_description(ui, tip);
}

}  // namespace

Bins Histograms::bins_for(const Data& data, int metric, const Condition* target) {
    const lab::Spread& spread = data.spreads[metric];
    const lab::Spread& before = data.before.empty() ? spread : data.before[metric];
    const auto held = bins_.find(metric);
    if (held != bins_.end() && drag_) return held->second;
    lab::Spread ends;
    const lab::Band band = target ? lab::band_of(*target) : lab::Band{};
    for (const std::optional<std::int64_t> end : {band.low, band.high}) {
        if (end) ends.counts[std::max<std::int64_t>(0, *end)] = {};
    }
    Bins bins = Bins::covering({&spread, &before, &ends}, most_bars);
    if (data.is_for_tuning) {
        const bool still_fits =
            held != bins_.end() && held->second.start <= bins.start && bins.end() <= held->second.end();
        if (still_fits && ImGui::IsAnyMouseDown()) return held->second;
        const std::int64_t margin = std::max((bins.end() - bins.start) / 3, 2 * bins.width);
        bins = Bins::between(std::max<std::int64_t>(0, bins.start - margin), bins.end() + margin, bins.whole_numbers,
                             most_tuning_bars);
    }
    return bins_[metric] = bins;
}

void Histograms::follow_drag(const Bins& bins, Box plot, TuningModel& tuning) const {
    const auto value_at = [&](float x) { return bins.value_at((x - plot.min.x) / plot.width()); };
    std::optional<Condition> target;
    if (drag_->fixed_end) {
        target = target_between(drag_->metric, *drag_->fixed_end, value_at(pointer().x));
    } else {
        const std::int64_t low = drag_->band.low.value_or(0);
        const std::int64_t by =
            std::max(-low, value_at(pointer().x).value_or(bins.end()) - value_at(drag_->start).value_or(bins.end()));
        target = target_between(drag_->metric, low + by,
                                drag_->band.high ? std::optional(*drag_->band.high + by) : std::nullopt);
    }
    if (target) tuning.set_target(*target);
}

void Histograms::draw_one(Ui& ui, const Data& data, int metric, Vec size, TuningModel& tuning, Input& input) {
    const MetricSpec& spec = data.generator.metrics[metric];
    const lab::Spread& spread = data.spreads[metric];
    const lab::Spread* before = data.before.empty() ? nullptr : &data.before[metric];
    const Condition* target = tuning.target_for(metric);
    ImGui::InvisibleButton(spec.key.c_str(), im(size));
    Box plot = card(ui, spec.label, aside_of(spread, before, target), target ? palette::good : palette::muted);
    const Bins bins = bins_for(data, metric, target);
    label_bins(ui, bins, cut_bottom(plot, ui.px(16)));
    ui.name_area("chart." + spec.key, plot);

    const lab::Band band = target ? lab::band_of(*target) : lab::Band{};
    const Box box = band_box(band, bins, plot);
    const float to_nearest_end = std::min(std::abs(pointer().x - box.min.x), std::abs(pointer().x - box.max.x));
    const bool is_on_an_end = target && to_nearest_end <= ui.px(band_grip);
    if (is_on_an_end && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) {
        drag_ = Drag{metric, pointer().x, {}, band};
        if (is_on_an_end) {
            drag_->fixed_end.emplace(pointer().x < box.centre().x ? band.high : band.low.value_or(0));
        } else if (!target || !box.contains(pointer())) {
            drag_->fixed_end.emplace(bins.value_at((pointer().x - plot.min.x) / plot.width()));
        }
    }
    const bool is_held = drag_ && drag_->metric == metric;
    if (target) fill_box(box, palette::good.faded(0.12F));
    const int bin = paint_bars(ui, spec.key, bins, plot, spread, before ? *before : lab::Spread{},
                               ImGui::IsItemHovered() && !(is_held && drag_->has_moved));
    if (target) paint_band_ends(ui, box, spec.key);
    if (bin >= 0 && !is_on_an_end && !is_held)
        describe_bar(ui, conditions_label(bins.conditions(metric, bin, bin), data.generator), bins, bin, spread,
                     before);
    if (!is_held) return;
    drag_->has_moved = drag_->has_moved || ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(4));
    if (drag_->has_moved) follow_drag(bins, plot, tuning);
    if (ImGui::IsItemActive()) return;
    input.has_set_a_target = drag_->has_moved;
    if (bin >= 0 && !drag_->has_moved) input.clicked_bar = bins.conditions(metric, bin, bin);
}

Histograms::Input Histograms::draw(Ui& ui, const Data& data, TuningModel& tuning) {
    const std::size_t featured_before = featured_.size();
    // The charts keep their places until the frame that ends a drag has read the pointer.
    if ((!ImGui::IsAnyMouseDown() && !drag_) || !data.is_for_tuning) {
        featured_.clear();
        for (const Condition& target : data.is_for_tuning ? tuning.targets() : std::vector<Condition>())
            featured_.push_back(target.metric);
    }
    std::erase_if(featured_, [&](int metric) { return metric >= count_of(data.spreads); });
    std::vector<int> others;
    std::vector<std::string> constants;
    for (int metric = 0; metric < count_of(data.spreads); ++metric) {
        const lab::Spread& spread = data.spreads[metric];
        if (std::ranges::count(featured_, metric) > 0) continue;
        if (tuning.target_for(metric) || varies(spread, data.before.empty() ? nullptr : &data.before[metric])) {
            others.push_back(metric);
        } else if (!spread.empty()) {
            constants.push_back(text("{} {}", data.generator.metrics[metric].label, number_text(spread.min())));
        }
    }
    Input input;
    const Vec large = featured_.size() == 1 ? Vec{width_left(), ui.px(220)} : plot_size(ui, {300, 220});
    for (const auto& [metrics, size] : {std::pair(&featured_, large), std::pair(&others, plot_size(ui))}) {
        for (const int metric : *metrics) {
            if (metric != metrics->front()) next_plot(ui, size);
            draw_one(ui, data, metric, size, tuning, input);
        }
        // A new target's chart moves up to join the others, and the view goes with it.
        if (metrics == &featured_ && featured_.size() > featured_before) ImGui::SetScrollHereY(1);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drag_.reset();
    if (!constants.empty()) {
        paragraph(ui, text("The same on every seed: {}.", joined(constants, "; ")), palette::muted);
        ui.name_item("charts.constant");
    }
    return input;
}

}  // namespace stagesmith::editor
