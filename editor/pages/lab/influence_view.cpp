#include "pages/lab/influence_view.hpp"

#include "model/document/typed_values.hpp"
#include "pages/lab/plot_parts.hpp"
#include "pages/panels.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/lab/tunable.hpp>

#include <numeric>

namespace stagesmith::editor {
namespace {

constexpr float influence_cell_height = 28;
constexpr float least_influence_column = 54;
constexpr std::size_t most_effects_in_a_tip = 5;
/// A tooltip measures only levels that take less than this, so that resting the pointer never starts long work.
constexpr double most_tip_milliseconds = 10;

/// Such as "+2.4" or "−0.06".
std::string change_text(std::int64_t change) {
    const std::int64_t size = std::abs(change);
    std::int64_t unit = 1;
    while (unit < one && size / unit >= 100) unit *= 10;
    return text("{}{}", change < 0 ? "−" : "+", number_text((size + unit / 2) / unit * unit));
}

std::string step_text(Specs specs, const lab::Influence& step) {
    return text("{} → {}", shown_value(specs[step.param], step.from), shown_value(specs[step.param], step.to));
}

bool has_clear_effect(const InfluenceModel::Entry* entry, int metric) {
    return entry && !entry->step.effects.empty() && entry->step.effects[metric].is_clear();
}

/// The places of the curve's points that have a mean. The box spans from 0 to the highest mean.
std::vector<std::pair<Vec, const lab::CurvePoint*>> curve_in(Box box, std::span<const lab::CurvePoint> curve,
                                                             int metric) {
    std::int64_t highest = 0;
    for (const lab::CurvePoint& point : curve)
        highest = std::max(highest, point.means.empty() ? 0 : point.means[metric]);
    std::vector<std::pair<Vec, const lab::CurvePoint*>> places;
    for (const lab::CurvePoint& point : curve) {
        if (point.means.empty()) continue;
        const float across = share_of(point.value - curve.front().value, curve.back().value - curve.front().value);
        places.emplace_back(
            Vec{box.min.x + box.width() * across, box.max.y - box.height() * share_of(point.means[metric], highest)},
            &point);
    }
    return places;
}

void paint_curve(Box box, std::span<const lab::CurvePoint> curve, int metric, Colour colour, float width) {
    std::vector<ImVec2> points;
    for (const auto& [place, point] : curve_in(box, curve, metric)) points.push_back(im(place));
    compat::add_polyline(*ImGui::GetWindowDrawList(), points.data(), count_of(points), im(colour), width);
}

void draw_large_curve(Ui& ui, const Preset& preset, const InfluenceModel::Entry& entry, int metric) {
    const Specs specs = preset.generator->params;
    const int param = entry.step.param;
    ImGui::Dummy(ImGui::GetContentRegionAvail());
    ui.name_item("influence.curve");
    Box plot =
        card(ui, text("Mean of “{}” along “{}”", preset.generator->metrics[metric].label, end_label(specs, param)),
             "The ring is your value. Where some seeds fail, a red figure says how many pass.");
    const WithFont small(ui, Font::Small);
    const Box axis = cut_bottom(plot, ui.px(18));
    plot = {plot.min + Vec{ui.px(44), ui.px(16)}, plot.max - Vec{ui.px(44), ui.px(4)}};
    fill_box(Box::at({plot.min.x, plot.max.y}, {plot.width(), 1}), palette::line);
    paint_curve(plot, entry.curve, metric, palette::accent, ui.px(2));
    float free_from = 0;
    for (const auto& [place, point] : curve_in(plot, entry.curve, metric)) {
        ImGui::GetWindowDrawList()->AddCircleFilled(im(place), ui.px(3), im(palette::accent));
        if (point->value == preset.params[param].number)
            ImGui::GetWindowDrawList()->AddCircle(im(place), ui.px(6), im(palette::text), 0, ui.px(1));
        const bool some_fail = point->passed < lab::default_influence_seeds;
        const std::string value = shown_value(specs[param], point->value);
        const std::string under =
            some_fail ? text("{} ({} %)", value, 100 * point->passed / lab::default_influence_seeds) : value;
        const float half = std::max(text_width(under) / 2, ui.px(16)) + ui.px(3);
        if (place.x - half < free_from) continue;
        free_from = place.x + half;
        draw_text(ui, {{place.x - half, axis.min.y}, {place.x + half, axis.max.y}}, under,
                  some_fail ? palette::error : palette::muted, Align::Centre);
        draw_text(ui, Box::at(place - Vec{ui.px(40), ui.px(22)}, {ui.px(80), ui.px(16)}),
                  number_text((point->means[metric] + 50) / 100 * 100), palette::text, Align::Centre);
    }
}

void draw_influence_heading(Ui& ui, InfluenceModel& model, float done) {
    if (done >= 1) {
        ImGui::Dummy({width_left(), ImGui::GetFrameHeight()});
        const std::string what = "How one step up moves each mean";
        const std::string curve = ". The curve is the whole slider. Click a cell to enlarge it.";
        draw_text(ui, last_item_box(),
                  first_that_fits({text("{}, on the same {} seeds{}", what, lab::default_influence_seeds, curve),
                                   what + curve, what + "."},
                                  last_item_box().width()),
                  palette::muted);
        ui.name_item("influence.done");
        return;
    }
    progress_bar(ui, done, model.is_stopped() ? "Cancelled" : "Measuring", ui.px(280));
    ImGui::SameLine();
    if (button(ui, "influence.cancel", model.is_stopped() ? "Go on" : "Cancel"))
        model.is_stopped() ? model.resume() : model.cancel();
}

}  // namespace

void draw_influence_tip(Ui& ui, Workspace& workspace, int position) {
    const Generator& generator = workspace.generator();
    const GenerationResult* latest = workspace.latest();
    if (!lab::is_tunable(generator.params[position]) || !latest || !latest->report().finished) return;
    std::vector<int> ends{position};
    if (generator.params[position].opens_range) ends.push_back(position + 1);
    const bool is_quick =
        std::accumulate(latest->milliseconds.begin(), latest->milliseconds.end(), 0.0) < most_tip_milliseconds;
    if (is_quick && !workspace.busy()) workspace.lab.influence.measure(ends, false);
    for (const int param : ends) {
        const InfluenceModel::Entry* entry = workspace.lab.influence.entry_for(param);
        if (!entry || !entry->is_current) {
            label(ui, is_quick ? "Measuring what it moves…" : "Influence, in the seed lab, measures what it moves.",
                  palette::muted, Font::Small);
            return;
        }
        const char* which = param == position ? "Its least, " : "Its most, ";
        label(ui, text("{}{}:", ends.size() > 1 ? which : "One step up, ", step_text(generator.params, entry->step)),
              palette::accent, Font::Small);
        ui.name_item("influence.tip");
        std::vector<std::pair<float, int>> ranked;
        for (int metric = 0; metric < count_of(generator.metrics); ++metric) {
            if (!has_clear_effect(entry, metric)) continue;
            const lab::Effect& effect = entry->step.effects[metric];
            ranked.emplace_back(-share_of(std::abs(effect.change), effect.standard_error), metric);
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min(ranked.size(), most_effects_in_a_tip));
        const WithFont small(ui, Font::Small);
        if (ranked.empty())
            label(ui, entry->step.seeds > 0 ? "No clear effect on any metric." : "No level.", palette::muted,
                  Font::Small);
        for (const auto& [rank, metric] : ranked)
            fact_row(ui, generator.metrics[metric].label, change_text(entry->step.effects[metric].change), ui.px(240));
    }
}

void InfluenceView::draw_cell(Ui& ui, const Generator& generator, const InfluenceModel::Entry& entry, Cell cell) {
    const WithId id(cell.metric);
    if (ImGui::InvisibleButton("cell", {std::max(1.F, width_left()), ui.px(influence_cell_height)})) selected_ = cell;
    const Box box = last_item_box();
    if (ImGui::IsItemHovered()) fill_box(box, palette::control, ui.px(3));
    if (cell == selected_) outline_box(box, palette::text, ui.px(3), ui.px(1));
    if (!has_clear_effect(&entry, cell.metric)) {
        tooltip(ui, "No clear effect for one step. Click to see the whole slider.");
        return;
    }
    if (ui.naming)
        ui.name_item(text("effect.{}.{}", generator.params[cell.param].key, generator.metrics[cell.metric].key));
    const lab::Effect& effect = entry.step.effects[cell.metric];
    const Colour colour = effect.change > 0 ? palette::accent : palette::warning;
    fill_box(box, colour.faded(0.1F), ui.px(3));
    paint_curve(box.grown(-ui.px(3)), entry.curve, cell.metric, colour.faded(0.45F), 1.5F * ui.scale);
    // The curve passes behind the figure, and not through it.
    const Vec half{text_width(change_text(effect.change)) / 2 + ui.px(3), ImGui::GetFontSize() / 2};
    fill_box({box.centre() - half, box.centre() + half}, view::mix(palette::canvas, colour, 0.1F), ui.px(3));
    draw_text(ui, box, change_text(effect.change), entry.is_current ? palette::text : palette::muted, Align::Centre);
    tooltip(ui,
            text("“{}”, {}, moves the mean of “{}” by {}, give or take {}.", end_label(generator.params, cell.param),
                 step_text(generator.params, entry.step), generator.metrics[cell.metric].label,
                 change_text(effect.change), number_text(2 * effect.standard_error)));
}

void InfluenceView::draw_table(Ui& ui, const Workspace& workspace, std::span<const int> params,
                               std::span<const int> metrics) {
    const Generator& generator = workspace.generator();
    const float first = ui.px(185);
    const float width = std::clamp((width_left() - first - ui.px(16)) / static_cast<float>(metrics.size()) - ui.px(2),
                                   ui.px(least_influence_column), ui.px(110));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2(ui.px(1), ui.px(1)));
    const WithId columns(count_of(metrics));
    const WithFont small(ui, Font::Small);
    if (ImGui::BeginTable("effects", count_of(metrics) + 1,
                          ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH |
                              ImGuiTableFlags_NoSavedSettings)) {
        ImGui::TableSetupScrollFreeze(1, 1);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, first);
        for (const int metric : metrics) {
            float needed = width;
            for (const std::string& word : split(generator.metrics[metric].label, ' '))
                needed = std::max(needed, text_width(word) + ui.px(6));
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed | ImGuiTableColumnFlags_NoResize, needed);
        }
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        for (const int metric : metrics) {
            ImGui::TableNextColumn();
            label(ui, wrapped(generator.metrics[metric].label, width_left() - ui.px(4)), palette::muted, Font::Small);
            tooltip(ui, generator.metrics[metric].help);
        }
        for (const int param : params) {
            const InfluenceModel::Entry& entry = *workspace.lab.influence.entry_for(param);
            const WithId id(param);
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            ImGui::Dummy({first, ui.px(influence_cell_height)});
            Box words = last_item_box();
            draw_text(ui, cut_top(words, words.height() / 2), end_label(generator.params, param), palette::text);
            draw_text(ui, words, step_text(generator.params, entry.step), palette::muted);
            for (const int metric : metrics) {
                if (ImGui::TableNextColumn()) draw_cell(ui, generator, entry, {param, metric});
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void InfluenceView::draw(Ui& ui, Workspace& workspace, Box area) {
    const Generator& generator = workspace.generator();
    const Preset& preset = workspace.document.preset();
    InfluenceModel& model = workspace.lab.influence;
    if (std::exchange(selected_in_, &generator) != &generator) selected_ = {};
    std::vector<int> params = lab::tunable_params(generator);
    std::erase_if(params, [&](int param) { return !lab::is_in_use(generator.params, param, preset.params); });
    const float done = workspace.document.in_gesture() ? 0 : model.measure(params, true);

    if (const InfluenceModel::Entry* entry = model.entry_for(selected_.param)) {
        const Region region(ui, "influence.detail", cut_bottom(area, std::min(ui.px(190), area.height() * 0.4F)),
                            {10, 8}, Region::Scroll::Never, palette::canvas);
        draw_large_curve(ui, preset, *entry, selected_.metric);
    }
    const Region region(ui, "influence", area, {10, 8}, Region::Scroll::Never, palette::canvas);
    draw_influence_heading(ui, model, done);
    std::vector<int> metrics;
    for (int metric = 0; metric < count_of(generator.metrics); ++metric) {
        if (std::ranges::any_of(params, [&](int param) { return has_clear_effect(model.entry_for(param), metric); }))
            metrics.push_back(metric);
    }
    std::erase_if(params, [&](int param) {
        return std::ranges::none_of(metrics,
                                    [&](int metric) { return has_clear_effect(model.entry_for(param), metric); });
    });
    if (!params.empty()) {
        draw_table(ui, workspace, params, metrics);
    } else if (done >= 1) {
        draw_text(ui, area, "No parameter has a clear effect. If no seed gives a level, Check says why.",
                  palette::muted, Align::Centre);
    }
}

}  // namespace stagesmith::editor
