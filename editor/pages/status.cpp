#include "pages/panels.hpp"

namespace stagesmith::editor {
namespace {

struct Verdict {
    const char* symbol;
    Colour colour;
    std::string words;
};

Verdict verdict_of(const Report& report) {
    const auto count = [&](Severity severity) {
        return std::count_if(report.problems.begin(), report.problems.end(),
                             [&](const Problem& problem) { return problem.severity == severity; });
    };
    if (report.cancelled()) return {icon::advice, palette::muted, "Cancelled"};
    if (!report.passed())
        return {icon::error, palette::error,
                text(report.finished ? "Breaks {} rule{s}" : "No level: {} error{s}", count(Severity::Error))};
    if (count(Severity::Warning) > 0)
        return {icon::warning, palette::warning, text("All rules hold, with {} warning{s}", count(Severity::Warning))};
    return {icon::passed, palette::good, "All rules hold"};
}

/// Opens a card that floats over the view. `pivot` is the share of its own size that lies above and left of `at`.
void begin_card(Ui& ui, const char* name, Vec at, Vec pivot, ImGuiWindowFlags more) {
    ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, im(pivot));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(12), ui.px(9)));
    ImGui::Begin(name, nullptr,
                 more | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleVar();
}

}  // namespace

void draw_status_bar(Ui& ui, Session& session, Box area, std::span<const std::string> hints) {
    const Region region(ui, "status", area, {});
    fill_box(cut_top(area, ui.px(1)), palette::line);
    cut_left(area, ui.px(14));
    const WithFont small(ui, Font::Small);
    const auto field = [&](std::string_view words, float least_width) {
        const Box box = cut_left(area, std::max(ui.px(least_width), text_width(words) + ui.px(24)));
        draw_text(ui, box, words, palette::muted);
        return box;
    };
    const GenerationResult* latest = session.workspace().latest();
    if (!latest) return;
    const Verdict verdict = verdict_of(latest->report());
    draw_text(ui, cut_left(area, ui.px(18)), verdict.symbol, verdict.colour);
    const Box words = field(verdict.words, 0);
    if (!latest->report().problems.empty()) {
        ImGui::SetCursorScreenPos(im(words.min));
        if (ImGui::InvisibleButton("verdict", im(words.size()))) session.workspaces().page = PageId::Design;
        ui.name_item("status.verdict");
        const Problem* error = latest->report().first_error();
        tooltip(ui, text("{} Click to see the problems in Design.",
                         (error ? *error : latest->report().problems.front()).message));
    }
    if (latest->report().finished) {
        const std::string hash = hash_text(latest->report().hash);
        const Box box = field("Hash " + hash.substr(0, 8), 125);
        ImGui::SetCursorScreenPos(im(box.min));
        if (ImGui::InvisibleButton("hash", im(box.size()))) {
            ImGui::SetClipboardText(hash.c_str());
            session.messages().notify("Copied the hash " + hash);
        }
        tooltip(ui, hash + " is the fingerprint of this level's content. Click to copy it.");
    }
    for (const std::string& hint : hints) field(hint, 100);
}

void draw_notice(Ui& ui, Session& session, Box over) {
    if (!session.messages().notice) return;
    const Notice& notice = *session.messages().notice;
    ui.redraw_in(notice.seconds_left);
    begin_card(ui, "notice", {over.centre().x, over.max.y - ui.px(timeline_height + 14)}, {0.5F, 1},
               ImGuiWindowFlags_NoInputs);
    label(ui, notice.is_error ? icon::error : icon::passed, notice.is_error ? palette::error : palette::good);
    ImGui::SameLine();
    paragraph(ui, notice.message, palette::text, std::min(ui.px(560), over.width() - ui.px(80)));
    ImGui::End();
}

bool draw_progress_card(Ui& ui, const char* name, Box over, float share, std::string_view words) {
    ui.redraw_in(0.05);
    begin_card(ui, name, {over.centre().x, over.min.y + ui.px(12)}, {0.5F, 0}, 0);
    progress_bar(ui, share, words, ui.px(280));
    ImGui::SameLine();
    const bool cancelled = button(ui, text("{}.cancel", name), "Cancel");
    ImGui::End();
    return cancelled;
}

}  // namespace stagesmith::editor
