#include "pages/lab/lab_page.hpp"

#include "pages/panels.hpp"

namespace stagesmith::editor {
namespace {

constexpr float gallery_height = 176;

void draw_headline(Ui& ui, const Workspace& workspace, Box area) {
    const BatchResults* batch_results = workspace.lab.batch_results();
    if (!batch_results) return;
    const lab::Summary& summary = batch_results->summary;
    if (!same_levels(batch_results->preset, workspace.document.preset())) {
        const std::string stale = text("{} Stale", icon::warning);
        draw_text(ui, area,
                  first_that_fits({stale + ": the preset has changed. Run it again.", stale + ": run it again", stale},
                                  area.width()),
                  palette::warning, Align::Right);
        ui.name_area("lab.stale", area);
        return;
    }
    const bool cut_short = workspace.lab.checking.idle() && summary.seeds < batch_results->batch.count;
    const WithFont bold(ui, Font::Bold);
    const std::string count =
        text("{}{} of {}", cut_short ? "Cancelled: " : "", grouped(summary.passed()), grouped(summary.seeds));
    const std::string brief = summary.failed > 0 ? grouped(summary.failed) + " fail" : "All pass";
    draw_text(ui, area,
              first_that_fits({count + " seeds pass", count + " pass", cut_short ? "Cancelled" : brief}, area.width()),
              summary.failed > 0 ? palette::error : palette::good, Align::Right);
    ui.name_area(text("lab.passed.{}.of.{}", summary.passed(), summary.seeds), area);
}

}  // namespace

void LabPage::update() {
    gallery_.update();
    compare_.update();
}

void LabPage::add_commands(Session& session, std::vector<Command>& list) {
    Menu menu(list, "Lab");
    LabModel& model = session.workspace().lab;
    menu.add("Run the check", {{"F5"}}, [&] {
        if (has_sliders()) mode_ = Mode::Check;
        model.start_check(session.document().preset());
    });
    menu.add("Tune for the targets", {},
             [&] {
                 mode_ = Mode::Tune;
                 TuneView::start(session.workspace());
             })
        .enabled = TuneView::can_start(session.workspace());
    const bool stops_tuning = mode_ == Mode::Tune && model.tuning.searching.current();
    menu.add("Cancel the work", {{"Esc"}},
             [&model, stops_tuning] { stops_tuning ? model.tuning.searching.cancel_all() : model.cancel_check(); })
        .enabled = stops_tuning || !model.checking.idle();
}

void LabPage::add_mode_commands(Session& session, Menu& menu) {
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        menu.add(mode_names[mode], {},
                 [this, &session, mode] {
                     session.workspaces().page = PageId::Lab;
                     mode_ = static_cast<Mode>(mode);
                 })
            .submenu = "In the seed lab";
    }
}

void LabPage::draw_modes(Ui& ui, Session& session, Box area) {
    const Region region(ui, "lab modes", area, {10, 7});
    edge_line(cut_bottom(area, ui.px(1)));
    const float squeeze = area.width() < ui.px(560) ? ui.px(12) : 0;
    for (std::size_t position = 0; position < mode_names.size(); ++position) {
        const auto mode = static_cast<Mode>(position);
        const char* name = mode_names[position];
        if (position > 0) ImGui::SameLine(0, ui.px(3));
        if (button(ui, text("mode.{}", name), name,
                   {mode_ == mode ? Look::Primary : Look::Plain, button_width(ui, name) - squeeze}))
            mode_ = mode;
    }
    area.min.x = last_item_box().max.x + ui.px(10);
    cut_right(area, ui.px(14));
    if (mode_ == Mode::Check || mode_ == Mode::Search) draw_headline(ui, session.workspace(), area);
}

void LabPage::draw_plots(Ui& ui, Workspace& workspace, Box area) {
    const Region region(ui, "plots", area, {10, 10}, Region::Scroll::Vertical, palette::canvas);
    const BatchResults* batch_results = workspace.lab.batch_results();
    if (!batch_results || batch_results->summary.metrics.front().empty()) {
        centred_note(ui, area,
                     batch_results ? "No seed has given a finished level."
                                   : "One good seed says little about the rest. Run the check to try them.");
        return;
    }
    paragraph(ui, "Click a bar to see its seeds, or drag across a chart to set a target.", palette::muted);
    Histograms::Input input =
        histograms_.draw(ui, {*batch_results->preset.generator, batch_results->summary.metrics}, workspace.lab.tuning);
    if (input.clicked_bar) choice_ = {std::move(*input.clicked_bar)};
    if (input.has_set_a_target) mode_ = Mode::Tune;
    gap(ui, 10);
    if (auto cells = density_.draw(ui, *batch_results, workspace.lab.revision(), {width_left(), ui.px(250)}))
        choice_ = {std::move(*cells)};
    draw_survey(ui, *batch_results);
}

void LabPage::draw_search(Ui& ui, Workspace& workspace, Box area) {
    const Region region(ui, "search", area, {12, 10});
    const Generator& generator = workspace.generator();
    // A search adds to the one before it, but not to a bar or a rule that was clicked.
    const bool is_a_search = choice_.passing_only;
    if (const std::optional<Condition> picked =
            search_picker_.draw(ui, generator, workspace.latest() ? &workspace.latest()->report() : nullptr)) {
        if (!is_a_search) choice_ = {.passing_only = true};
        std::erase_if(choice_.conditions, [&](const Condition& other) { return other.metric == picked->metric; });
        choice_.conditions.push_back(*picked);
        const BatchResults* batch_results = workspace.lab.batch_results();
        const bool current = batch_results && same_levels(batch_results->preset, workspace.document.preset()) &&
                             batch_results->summary.seeds == workspace.lab.seed_count;
        if (!current) workspace.lab.start_check(workspace.document.preset());
    }
    if (!is_a_search || choice_.conditions.empty()) {
        paragraph(ui, "Pick a metric and a range. Each further one narrows the search.", palette::muted);
        return;
    }
    for (int i = 0; i < count_of(choice_.conditions); ++i) {
        if (i > 0) ImGui::SameLine(0, ui.px(3));
        if (button(ui, text("search.{}.remove", i), condition_label(choice_.conditions[i], generator) + "  ×"))
            choice_.conditions.erase(choice_.conditions.begin() + i);
    }
}

void LabPage::draw_gallery(Ui& ui, Session& session, Box area) {
    const LabModel& model = session.workspace().lab;
    const BatchResults* batch_results = model.batch_results();
    const Preset& preset = session.document().preset();
    if (choice_.favourites || !batch_results) {
        std::vector<Seed> seeds;
        seeds.reserve(preset.favourites.size());
        for (const Favourite& favourite : preset.favourites) seeds.push_back(favourite.seed);
        gallery_.show("your favourites", std::move(seeds));
        listed_.reset();
        gallery_.draw(ui, session, dialogs_, preset, area);
        return;
    }
    if (listed_ != std::pair(choice_, model.revision())) {
        listed_ = {choice_, model.revision()};
        const std::vector<lab::RuleCount>& failures = batch_results->summary.failures;
        const auto failure = std::find_if(failures.begin(), failures.end(), [&](const lab::RuleCount& rule) {
            return rule.example.rule == choice_.rule;
        });
        if (failure != failures.end()) {
            gallery_.show(text("those that fail “{}”", rule_label(choice_.rule, *batch_results->preset.generator)),
                          batch_results->seeds_breaking(failure - failures.begin()), choice_.rule);
        } else {
            const std::string title = choice_.conditions.empty()
                                          ? "all levels"
                                          : conditions_label(choice_.conditions, *batch_results->preset.generator);
            gallery_.show(title, batch_results->seeds_where(choice_.conditions, choice_.passing_only));
        }
    }
    gallery_.draw(ui, session, dialogs_, batch_results->preset, area);
}

void LabPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    // Another document may be for another version, whose metrics differ.
    const std::pair document(&workspace.generator(), workspace.document_count());
    if (std::exchange(document_, document) != document) {
        choice_ = {};
        listed_.reset();
    }
    Columns columns = split_columns(ui, session.settings(), area, mode_ != Mode::Influence);
    if (has_sliders()) {
        {
            const Region region(ui, "lab sliders", columns.left, {12, 10}, Region::Scroll::Vertical);
            tune_.draw_sliders(ui, workspace);
        }
        const Box modes = cut_top(columns.middle, ui.px(41));
        if (mode_ == Mode::Tune) tune_.draw(ui, workspace, columns.middle, columns.right);
        if (mode_ == Mode::Influence) influence_.draw(ui, workspace, columns.middle);
        draw_modes(ui, session, modes);
        return;
    }
    {
        const Region region(ui, "lab settings", columns.left, {12, 10}, Region::Scroll::Vertical);
        draw_batch_settings(ui, workspace);
        divider(ui);
        draw_requirements(ui, workspace, requirement_picker_);
        divider(ui);
        if (draw_favourites(ui, session)) {
            choice_ = {.favourites = true};
            mode_ = Mode::Search;
        }
    }
    draw_modes(ui, session, cut_top(columns.middle, ui.px(41)));
    if (has_sliders()) return;
    if (mode_ == Mode::Compare) {
        if (compare_.draw(ui, session, columns.middle, columns.right)) mode_ = Mode::Tune;
        Tasks::Task* task = workspace.lab.comparing.current();
        if (task && draw_progress_card(ui, "comparing", columns.middle, task->progress.share, task->label))
            task->progress.cancelled = true;
        return;
    }
    {
        const Region region(ui, "findings", columns.right, {12, 10}, Region::Scroll::Vertical);
        if (const std::optional<std::string> rule = draw_findings(ui, session, dialogs_)) choice_ = {.rule = *rule};
    }
    const Box gallery =
        cut_bottom(columns.middle, mode_ == Mode::Check ? ui.px(gallery_height) : columns.middle.height() - ui.px(104));
    if (mode_ == Mode::Check) {
        draw_plots(ui, workspace, columns.middle);
    } else {
        draw_search(ui, workspace, columns.middle);
    }
    draw_gallery(ui, session, gallery);
}

}  // namespace stagesmith::editor
