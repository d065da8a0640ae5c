#include "pages/lab/compare_view.hpp"

#include "model/document/typed_values.hpp"

#include <stagesmith/base/parse.hpp>

#include <cmath>

#include <stagesmith/io/tiled_terrain.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::size_t most_seed_buttons = 24;

std::string difference_text(const lab::Difference& difference, const LabModel::Compared& compared) {
    std::string name = title_of(difference.key);
    const auto shown = [&](const Preset& preset, const std::string& plain) {
        const Specs specs = preset.generator->params;
        const int position = find_key(specs, difference.key);
        if (position < 0) return plain;
        name = end_label(specs, position);
        return specs[position].kind <= ParamKind::Choice ? shown_value(specs[position], preset.params[position].number)
                                                         : plain;
    };
    const std::string before = shown(compared.before, difference.before);
    const std::string after = shown(compared.after, difference.after);
    return text("{}: {} → {}", name, before, after);
}

}  // namespace

void CompareView::show_seed(const LabModel::Compared& compared, Seed seed) {
    seed_ = seed;
    paired_ = {compared.before, compared.after};
    pairing_.cancel_all();
    pairing_.start("Side by side",
                   [this, presets = std::array{compared.before, compared.after},
                    seed](Progress& progress) mutable -> Tasks::Ending {
                       Context context{.cancelled = [&] { return progress.cancelled.load(); }};
                       Pair pair;
                       io::TilesetCache cache(io::read_tiled_terrain);
                       for (std::size_t side = 0; side < presets.size(); ++side) {
                           presets[side].seed = seed;
                           pair.sides[side] = generate_for_display(presets[side], context, cache);
                       }
                       pair.divergence =
                           lab::find_divergence(pair.sides[0]->scenes[0].trace(), pair.sides[1]->scenes[0].trace());
                       return [this, pair] {
                           pair_ = pair;
                           wants_fit_ = true;
                       };
                   });
}

void CompareView::draw_choice(Ui& ui, Session& session) {
    LabModel& model = session.workspace().lab;
    const Document& document = session.document();
    label(ui, "Compare with", palette::text, Font::Bold);
    const std::optional<Preset>& older = document.before_upgrade();
    const std::string older_words = older ? text("Itself for version {}", older->generator->version) : "";
    const char* saved_words = document.path().empty() ? "Itself as it was opened" : "Itself as it was saved";
    const Preset& base = model.base_for(document);
    const bool is_saved = base == document.saved();
    std::string shown = base == older ? older_words : versioned_title(base);
    if (is_saved) shown = saved_words;
    if (!begin_dropdown(ui, "compare.with", shown, width_left())) return;
    if (older && list_item(ui, older_words, base == older)) model.compared_with.reset();
    if (list_item(ui, saved_words, is_saved))
        model.compared_with = older ? std::optional(document.saved()) : std::nullopt;
    ImGui::Separator();
    for (const auto& [key, preset] : io::built_in_presets()) {
        if (preset.generator->key == document.preset().generator->key && list_item(ui, versioned_title(preset)))
            model.compared_with = preset;
    }
    ImGui::Separator();
    if (list_item(ui, "A file…")) {
        const auto read = [&session](const io::Path& path) { session.files().compare_with_file(path); };
        dialogs_.open(file_browser(
            {FileRequest::Purpose::Open, "Compare with a preset or a level", "Compare", {".json", ".png"}, "", read},
            session.settings()));
    }
    end_dropdown();
}

void CompareView::draw_verdict(Ui& ui, const LabModel::Compared& compared, bool stale) {
    const lab::Comparison& result = compared.result;
    divider(ui);
    if (stale) paragraph(ui, "Stale: the preset has changed since this comparison.", palette::warning);
    paragraph(ui, text("{} of {} seeds give another level.", grouped(result.changed), grouped(result.after.seeds)));
    ui.name_item(text("compare.changed.{}", result.changed));
    fact_row(ui, "Passing", text("{} → {}", grouped(result.before.passed()), grouped(result.after.passed())));
    divider(ui);
    label(ui, "What differs", palette::text, Font::Bold);
    const std::vector<lab::Difference> differences = lab::differences(compared.before, compared.after);
    if (differences.empty())
        paragraph(ui, "Nothing. Change a parameter, or choose another preset above.", palette::muted);
    for (const lab::Difference& difference : differences) paragraph(ui, difference_text(difference, compared));
    divider(ui);
    label(ui, text("Newly failing: {}", grouped(count_of(result.newly_failing))),
          result.newly_failing.empty() ? palette::text : palette::error, Font::Bold);
    for (std::size_t i = 0; i < std::min(result.newly_failing.size(), most_seed_buttons); ++i) {
        const std::string seed = text("{}", result.newly_failing[i]);
        if (i > 0) next_plot(ui, {button_width(ui, seed), 0});
        if (button(ui, "compare.seed." + seed, seed, {result.newly_failing[i] == seed_ ? Look::Primary : Look::Plain}))
            show_seed(compared, result.newly_failing[i]);
    }
}

void CompareView::draw_pair(Ui& ui, Box area) {
    const Region region(ui, "compare.pair", area, {}, Region::Scroll::Never, palette::canvas);
    const bool fit = std::exchange(wants_fit_, false);
    const float half = std::floor(area.width() / 2);
    for (std::size_t side = 0; side < canvases_.size(); ++side) {
        const WithId id(static_cast<int>(side));
        Box box = cut_left(area, half);
        GenerationResult& outcome = *pair_->sides[side];
        view::Scene& scene = outcome.scenes[pair_->divergence ? pair_->divergence->page : 0];
        const Trace& trace = scene.trace();
        const std::int32_t divergence =
            pair_->divergence ? std::min(pair_->divergence->step, trace.last_step()) : trace.last_step();
        const std::int32_t step = at_divergence_ ? divergence : trace.last_step();
        if (scene.step() != step) scene.seek(step);
        const Box words = cut_bottom(box, ui.px(56)).grown(-ui.px(4));
        draw_text(ui, cut_top(box, ui.px(22)),
                  text("{}: {}", side == 0 ? "Before" : "After", versioned_title(outcome.preset)),
                  side == 0 ? palette::text : palette::accent, Align::Centre);
        canvases_[side].interact(ui, box);
        if (fit && outcome.has_picture()) canvases_[side].fit(ui, trace.bounds());
        view::View view;
        const Generator& generator = *outcome.preset.generator;
        view.layers = generator.default_layers() |
                      (at_divergence_ ? generator.stages[trace.spans()[trace.span_at(step)].stage].explained_by : 0);
        view.emphasise_step = at_divergence_;
        view.tilesets = outcome.tilesets;
        view.sprites = outcome.sprites.get();
        canvases_[side].paint(ui, scene, view);
        const Problem* error = at_divergence_ ? nullptr : outcome.report().first_error();
        ImGui::SetCursorScreenPos(im(words.min + Vec{ui.px(8), 0}));
        if (error || pair_->divergence)
            paragraph(ui, error ? error->message : text("Step {}: {}", divergence + 1, trace.caption(divergence)),
                      error ? palette::error : palette::muted, words.width() - ui.px(12));
    }
}

bool CompareView::draw(Ui& ui, Session& session, Box middle, Box side) {
    LabModel& model = session.workspace().lab;
    {
        const Region region(ui, "compare.side", side, {12, 10}, Region::Scroll::Vertical);
        draw_choice(ui, session);
        model.keep_compared(session.document());
        if (!model.comparing.current() && button(ui, "compare.again", "Run it again", {.width = width_left()}))
            model.compare_again();
        if (model.compared)
            draw_verdict(ui, *model.compared, !same_levels(model.compared->after, session.document().preset()));
    }
    if (!model.compared) {
        const Region region(ui, "compare.empty", middle, {}, Region::Scroll::Never, palette::canvas);
        draw_text(ui, middle, model.comparing.current() ? "Running both on the same seeds…" : "Cancelled.",
                  palette::muted, Align::Centre);
        return false;
    }
    const LabModel::Compared& compared = *model.compared;
    const lab::Comparison& result = compared.result;
    if (!paired_ || paired_->first != compared.before || paired_->second != compared.after) {
        pair_.reset();
        show_seed(compared, result.newly_failing.empty() ? result.first_changed.value_or(result.after.first_seed)
                                                         : result.newly_failing.front());
    }
    bool has_set_a_target = false;
    Box lower = cut_bottom(middle, std::round(middle.height() * 0.54F));
    {
        const Region region(ui, "compare.plots", middle, {10, 10}, Region::Scroll::Vertical, palette::canvas);
        label(ui, "Outlines are the other preset, and bars are yours.", palette::muted);
        has_set_a_target =
            histograms_.draw(ui, {*compared.after.generator, result.after.metrics, result.before.metrics}, model.tuning)
                .has_set_a_target;
    }
    {
        const Region region(ui, "compare.bar", cut_top(lower, ui.px(40)), {12, 7});
        ImGui::AlignTextToFramePadding();
        label(ui, "Seed", palette::muted);
        ImGui::SameLine();
        if (const auto typed = text_field(ui, "compare.seed", text("{}", seed_), ui.px(108)))
            show_seed(compared, parse_seed(*typed).seed);
        ImGui::SameLine(0, ui.px(16));
        if (button(ui, "compare.result", "Results", {at_divergence_ ? Look::Plain : Look::Primary}))
            at_divergence_ = false;
        ImGui::SameLine(0, ui.px(3));
        const bool parts = pair_ && pair_->divergence;
        const std::string words =
            parts ? text("Where they part: step {}", grouped(pair_->divergence->step + 1)) : "Their steps are the same";
        if (button(ui, "compare.parting", words, {at_divergence_ && parts ? Look::Primary : Look::Plain, 0, parts}))
            at_divergence_ = true;
    }
    if (pair_) draw_pair(ui, lower);
    return has_set_a_target;
}

}  // namespace stagesmith::editor
