#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr const char* result_label = "Result";

/// A box for each stage that ran, and one for the finished level. Spare width goes to the stages with most steps.
std::vector<Box> lay_out(const Ui& ui, const Generator& generator, std::span<const StageSpan> spans, Box strip) {
    std::vector<float> widths;
    std::vector<float> weights;
    for (const StageSpan& span : spans) {
        widths.push_back(text_width(generator.stages[span.stage].label) + ui.px(12));
        weights.push_back(std::sqrt(static_cast<float>(span.end - span.first)));
    }
    widths.push_back(text_width(result_label) + ui.px(12));
    weights.push_back(1);
    float needed = 0;
    float weight = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        needed += widths[i];
        weight += weights[i];
    }
    const auto gaps = static_cast<float>(spans.size());
    const float gap = ui.px(needed + ui.px(3) * gaps > strip.width() ? 2 : 3);
    const float space = strip.width() - gap * gaps;
    // In a narrow strip the padding goes first, and only then are the words cut short.
    const float trim = std::clamp((needed - space) / (gaps + 1), 0.F, ui.px(11));
    for (float& width : widths) width -= trim;
    needed -= trim * (gaps + 1);
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        const float width =
            space < needed ? widths[i] * space / needed : widths[i] + (space - needed) * weights[i] / weight;
        boxes.push_back(cut_left(strip, std::floor(width)));
        cut_left(strip, gap);
    }
    return boxes;
}

/// A click goes to the end of a stage, and a drag scrubs through its steps.
void follow_pointer(Ui& ui, Playback& playback, const Generator& generator, std::span<const StageSpan> spans,
                    std::span<const Box> boxes) {
    int under = 0;
    while (under < count_of(spans) && pointer().x > boxes[under].max.x) ++under;
    if (ImGui::IsItemActivated()) playback.go_to_stage_end(under);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3))) {
        if (under == count_of(spans)) {
            playback.finish();
            return;
        }
        const std::int32_t count = spans[under].end - spans[under].first;
        const float share = (pointer().x - boxes[under].min.x) / boxes[under].width();
        playback.go_to(spans[under].first +
                       std::clamp(static_cast<std::int32_t>(share * static_cast<float>(count)), 0, count - 1));
    }
    const std::string help = under < count_of(spans) ? text("{} {} step{s}.", generator.stages[spans[under].stage].help,
                                                            grouped(spans[under].end - spans[under].first))
                                                     : "The finished level, with the layers that are ticked.";
    tooltip(ui, [&] { label(ui, help); }, true);
}

void draw_stages(Ui& ui, Workspace& workspace, Box strip) {
    const Generator& generator = workspace.generator();
    const std::span<const StageSpan> spans = workspace.scene()->trace().spans();
    Playback& playback = workspace.playback;
    const WithFont small(ui, Font::Small);
    const std::vector<Box> boxes = lay_out(ui, generator, spans, strip);
    ImGui::SetCursorScreenPos(im(strip.min));
    ImGui::InvisibleButton("stages", {std::max(1.F, strip.width()), strip.height()});
    const bool hovered = ImGui::IsItemHovered();
    follow_pointer(ui, playback, generator, spans, boxes);

    const Colour done = view::mix(accent_fill, palette::panel, 0.3F);
    float cursor = -1;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Box box = boxes[i];
        const float share = static_cast<float>(playback.step() + 1 - spans[i].first) /
                            static_cast<float>(spans[i].end - spans[i].first);
        const bool current = !playback.finished() && share > 0 && share <= 1;
        fill_box(box, hovered && box.contains(pointer()) ? control_hovered : palette::control, ui.px(4));
        if (share > 0)
            fill_box(Box::at(box.min, {box.width() * std::min(share, 1.F), box.height()}), current ? accent_fill : done,
                     ui.px(4));
        if (current) cursor = box.min.x + box.width() * share;
        draw_text(ui, box, generator.stages[spans[i].stage].label, share > 0 ? palette::text : palette::muted,
                  Align::Centre);
        ui.name_area("stage." + generator.stages[spans[i].stage].key, box);
    }
    const Colour verdict = workspace.latest()->report().passed() ? palette::accent : palette::error;
    fill_box(boxes.back(), playback.finished() ? verdict : palette::control, ui.px(4));
    draw_text(ui, boxes.back(), result_label, playback.finished() ? palette::canvas : palette::muted, Align::Centre);
    ui.name_area("stage.result", boxes.back());
    if (cursor >= 0)
        fill_box({{std::round(cursor) - ui.px(1), strip.min.y - ui.px(4)},
                  {std::round(cursor) + ui.px(2), strip.max.y + ui.px(4)}},
                 palette::text, ui.px(1));
}

void draw_transport(Ui& ui, Playback& playback) {
    const auto next = [&] { ImGui::SameLine(0, ui.px(3)); };
    if (icon_button(ui, "timeline.first", icon::first, "First step (Home)")) playback.go_to(0);
    next();
    if (icon_button(ui, "timeline.back", icon::left, "Step back (←)")) playback.move(-1);
    next();
    if (icon_button(ui, "timeline.play", playback.playing() ? icon::pause : icon::play, "Play or pause (Space)",
                    {Look::Primary}))
        playback.toggle_playing();
    next();
    if (icon_button(ui, "timeline.forward", icon::right, "Step forward (→)")) playback.move(1);
    next();
    if (icon_button(ui, "timeline.last", icon::last, "Finished level (End)")) playback.finish();
}

}  // namespace

void draw_timeline(Ui& ui, Workspace& workspace, Box area) {
    const Region region(ui, "timeline", area, {});
    fill_box(cut_top(area, ui.px(1)), palette::line);
    if (!workspace.shown()) return;
    cut_left(area, ui.px(12));
    cut_right(area, ui.px(12));
    cut_top(area, ui.px(11));
    draw_stages(ui, workspace, cut_top(area, ui.px(26)));

    Playback& playback = workspace.playback;
    ImGui::SetCursorScreenPos({area.min.x, std::round(area.centre().y - ImGui::GetFrameHeight() / 2)});
    draw_transport(ui, playback);
    if (playback.playing()) ui.redraw_in(0);
    if (workspace.scene()->trace().reveal().duration_ms > 0) {
        ImGui::SameLine(0, ui.px(8));
        if (button(ui, "timeline.reveal", "Reveal")) workspace.start_reveal();
        tooltip(ui, "Preview the level as the game fades it in. (P)");
    }
    if (workspace.reveal_clock()) ui.redraw_in(0);
    area.min.x = last_item_box().max.x + ui.px(12);
    {
        const WithFont small(ui, Font::Small);
        // As wide as the widest count, so that the caption stands still while it plays.
        const std::string total = grouped(playback.step_count());
        const char* form = area.width() < ui.px(280) ? "{}/{}" : "Step {} of {}";
        const float width = text_width(text(form, std::string(total.size(), '0'), total)) + ui.px(10);
        draw_text(ui, cut_left(area, width), text(form, grouped(playback.step() + 1), total), palette::muted);
    }
    const bool no_result = workspace.stale() && playback.finished();
    const std::string caption = no_result ? "These are the steps of the last level, from before the change."
                                          : workspace.scene()->trace().caption(playback.step());
    const bool is_narrow = area.width() < ui.px(220);
    const Font font = is_narrow ? Font::Small : Font::Body;
    const WithFont measured_in(ui, font);
    const float height = std::min(ImGui::CalcTextSize(wrapped(caption, area.width()).c_str()).y,
                                  (is_narrow ? 3.F : 2.F) * ImGui::GetFontSize());
    const Box lines =
        Box::at({area.min.x, std::round(area.centre().y - height / 2)}, {std::max(1.F, area.width()), height});
    ImGui::SetCursorScreenPos(im(lines.min));
    ImGui::PushClipRect(im(lines.min), im(lines.max), true);
    label(ui, wrapped(caption, lines.width()), palette::text, font);
    ImGui::PopClipRect();
    if (last_item_box().height() > height) tooltip(ui, caption);
}

}  // namespace stagesmith::editor
