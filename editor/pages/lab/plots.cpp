#include "pages/lab/plots.hpp"

#include "model/lab/condition_draft.hpp"
#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {

void DensityPlot::count(const BatchResults& batch_results) {
    across_ = Bins::covering({&batch_results.summary.metrics[metrics_.x]}, 30);
    up_ = Bins::covering({&batch_results.summary.metrics[metrics_.y]}, 16);
    cells_.reset(across_.count, up_.count);
    for (std::size_t row = 0; row < batch_results.rows.size(); ++row) {
        if (batch_results.rows[row].finished)
            ++cells_[Point{across_.of(batch_results.metrics_of(row)[metrics_.x]),
                           up_.of(batch_results.metrics_of(row)[metrics_.y])}];
    }
}

std::optional<std::vector<Condition>> DensityPlot::draw(Ui& ui, const BatchResults& batch_results, int revision,
                                                        Vec size) {
    const Generator& generator = *batch_results.preset.generator;
    std::vector<std::string> names;
    names.reserve(generator.metrics.size());
    for (const MetricSpec& metric : generator.metrics) names.push_back(metric.label);
    metrics_ = {std::min(metrics_.x, count_of(names) - 1), std::min(metrics_.y, count_of(names) - 1)};
    metrics_.y = dropdown(ui, "density.up", names, metrics_.y, ui.px(150)).value_or(metrics_.y);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    label(ui, "against", palette::muted);
    ImGui::SameLine();
    metrics_.x = dropdown(ui, "density.across", names, metrics_.x, ui.px(150)).value_or(metrics_.x);
    const std::tuple wanted{&batch_results, revision, metrics_.x, metrics_.y};
    if (std::exchange(counted_, wanted) != wanted) count(batch_results);

    ImGui::InvisibleButton("density", im(size));
    Box plot = card(ui, "Density", "Brighter is more seeds. Click a cell, or drag over several.");
    const Box scale = cut_left(plot, ui.px(44));
    label_bins(ui, across_, cut_bottom(plot, ui.px(16)));
    ui.name_area("density", plot);
    const float row_height = plot.height() / static_cast<float>(up_.count);
    const auto box_of = [&](Point cell) {
        const Box column = column_of(plot, cell.x, across_.count);
        return Box{{column.min.x, std::round(plot.max.y - row_height * static_cast<float>(cell.y + 1))},
                   {column.max.x - 1, std::round(plot.max.y - row_height * static_cast<float>(cell.y)) - 1}};
    };
    const std::int32_t fullest = *std::max_element(cells_.cells().begin(), cells_.cells().end());
    for (std::int32_t cell = 0; cell < cells_.bounds().area(); ++cell) {
        // The root keeps rare cells in sight beside common ones.
        fill_box(box_of(cells_.point(cell)),
                 cells_[cell] > 0 ? view::heat_colour(std::sqrt(share_of(cells_[cell], fullest))) : palette::canvas);
    }
    for (int bin = 0; bin < up_.count; bin += 1 + static_cast<int>(ui.px(14) / row_height)) {
        const WithFont small(ui, Font::Small);
        const Box row = box_of({0, bin});
        draw_text(ui, {{scale.min.x, row.min.y}, {scale.max.x - ui.px(6), row.max.y}},
                  number_text(up_.start + up_.width * bin), palette::muted, Align::Right);
    }
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return std::nullopt;

    const auto bin_at = [](float share, int bins) {
        return static_cast<int>(std::clamp(share, 0.F, 0.999F) * static_cast<float>(bins));
    };
    const Point under{bin_at((pointer().x - plot.min.x) / plot.width(), across_.count),
                      bin_at((plot.max.y - pointer().y) / plot.height(), up_.count)};
    if (ImGui::IsItemActivated() || (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated())) pressed_ = under;
    const Rect region = Rect::between(pressed_, under);
    outline_box({box_of({region.x, region.end_y()}).min, box_of({region.end_x(), region.y}).max}, palette::text, 0,
                ui.px(2));
    std::vector<Condition> conditions = across_.conditions(metrics_.x, region.x, region.end_x());
    for (const Condition& condition : up_.conditions(metrics_.y, region.y, region.end_y()))
        conditions.push_back(condition);
    Description tip{conditions_label(conditions, generator)};
    if (pressed_ == under) tip.facts.push_back({"Seeds", grouped(cells_[under])});
    show_description(ui, tip);
    return ImGui::IsItemDeactivated() ? std::optional(conditions) : std::nullopt;
}

namespace {

void draw_curve(Ui& ui, const Survey* survey, const lab::Summary& summary) {
    ImGui::Dummy({width_left(), ui.px(160)});
    Milli highest = 0;
    for (const auto& [position, band] : summary.curve) highest = std::max(highest, band.max);
    const bool hovered = ImGui::IsItemHovered();
    const Box plot = card(ui, title_of(survey->curve_key),
                          text("Least, mean and most at each place, from 0 to {}", number_text(highest)));
    const bool has_labels =
        text_width(survey->position_name(summary.curve.rbegin()->first)) * static_cast<float>(summary.curve.size()) <
        plot.width();
    int column = 0;
    for (const auto& [position, band] : summary.curve) {
        Box place = column_of(plot, column++, count_of(summary.curve));
        if (has_labels) {
            const WithFont small(ui, Font::Small);
            draw_text(ui, cut_bottom(place, ui.px(16)), survey->position_name(position), palette::muted, Align::Centre);
        }
        const auto y_of = [&](std::int64_t value) {
            return std::round(place.max.y - place.height() * share_of(value, highest));
        };
        fill_box({{place.min.x + 1, y_of(band.max) - 1}, {place.max.x - 1, y_of(band.min) + 1}}, accent_fill, ui.px(2));
        fill_box({{place.min.x + 1, y_of(band.mean()) - 1}, {place.max.x - 1, y_of(band.mean()) + 1}},
                 palette::warning);
        if (!hovered || !place.contains(pointer())) continue;
        show_description(
            ui,
            {title_of(survey->position_name(position)),
             {{"Least", number_text(band.min)}, {"Mean", number_text(band.mean())}, {"Most", number_text(band.max)}}});
    }
}

}  // namespace

void draw_survey(Ui& ui, const BatchResults& batch_results) {
    const Survey* survey = batch_results.preset.generator->survey;
    const lab::Summary& summary = batch_results.summary;
    if (!survey || summary.passed() == 0) return;
    if (!summary.curve.empty()) draw_curve(ui, survey, summary);
    if (summary.uses.empty()) return;
    const std::vector<std::string> parts = survey->parts(batch_results.preset);
    gap(ui, 10);
    label(ui, text("{}: how often each is used. Never picked: {}",
                   survey->parts_label.empty() ? title_of(survey->parts_key) : survey->parts_label,
                   std::count(summary.uses.begin(), summary.uses.end(), 0)));
    const std::int64_t most = *std::max_element(summary.uses.begin(), summary.uses.end());
    const Vec size{plot_size(ui).x, ui.px(18)};
    const WithFont small(ui, Font::Small);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) next_plot(ui, size);
        fill_box(Box::at(vec(ImGui::GetCursorScreenPos()),
                         {size.x * share_of(summary.uses[i], most), ImGui::GetFontSize() + 1}),
                 palette::control, ui.px(2));
        ImGui::Dummy(im(size));
        draw_text(ui, Box::at(last_item_box().min + Vec{ui.px(4), 0}, {size.x - ui.px(4), ImGui::GetFontSize() + 1}),
                  text("{}: {}", parts[i], summary.uses[i] > 0 ? grouped(summary.uses[i]) : "never"),
                  summary.uses[i] > 0 ? palette::text : palette::warning);
    }
}

}  // namespace stagesmith::editor
