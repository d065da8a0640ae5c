// The strip above the design canvas, and its commands: pages, pins and rerolls.
#include "pages/design/level_tools.hpp"

#include "pages/design/edit_tool.hpp"
#include "pages/design/level_commands.hpp"
#include "pages/flow/room_pin_tool.hpp"
#include "pages/tool_strip.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

/// With more pages than this, a list stands in for a button each.
constexpr int most_page_buttons = 6;

std::vector<int> reroll_params(const Generator& generator) {
    std::vector<int> found;
    for (int param = 0; param < count_of(generator.params); ++param) {
        if (generator.params[param].use == ParamUse::Reroll) found.push_back(param);
    }
    return found;
}

void pin_all(Session& session) {
    if (const Status pinned = Pins(session.workspace()).pin_all(); !pinned)
        session.messages().notify(pinned.error().message, true);
}

void draw_pin_buttons(Ui& ui, Session& session, PinTool& tool) {
    Pins pins(session.workspace());
    if (!pins.offered()) return;
    const std::string& noun = session.workspace().generator().pins.noun;
    if (tool_button(ui, "tool.draw", "Draw a " + noun,
                    {tool.drawing ? Look::Primary : Look::Plain, 0, pins.has_space()}, 14))
        tool.drawing = !tool.drawing;
    tooltip(ui,
            text("Drag on the canvas to add a pinned {}. To move or resize one that is there, click it and drag. (D)",
                 noun));
    if (tool_button(ui, "tool.pin_all", "Pin all", {.enabled = !session.workspace().stale()})) pin_all(session);
    tooltip(ui, text("Keep every {} where it is, whatever the seed.", noun));
    if (!pins.rows().empty() && tool_button(ui, "tool.unpin_all", "Unpin all")) pins.unpin_all();
}

void draw_rerolls(Ui& ui, Document& document) {
    const Generator& generator = *document.preset().generator;
    place_tool(ui, ui.px(76), 14);
    if (!begin_dropdown(ui, "tool.reroll", "Reroll", ui.px(76))) {
        tooltip(ui, "Draw one stage again, and keep those before it.");
        return;
    }
    for (const int param : reroll_params(generator)) {
        const std::int32_t count = document.preset().params[param].number;
        if (list_item(ui, generator.params[param].label, false, count > 0 ? text("rerolled {} time{s}", count) : ""))
            document.reroll(param);
        tooltip(ui, generator.params[param].help);
    }
    end_dropdown();
}

void add_pin_commands(Session& session, PinTool& tool, Menu& menu) {
    Workspace& workspace = session.workspace();
    const Pins pins(workspace);
    if (!pins.offered()) return;
    const std::string& noun = workspace.generator().pins.noun;
    menu.line();
    add_pin_command(session, menu);
    menu.add("Draw a " + noun, {{"D"}}, [&] { tool.drawing = !tool.drawing; }).checked = tool.drawing;
    menu.add("Pin all", {}, [&] { pin_all(session); }).enabled = !workspace.stale();
    menu.add("Unpin all", {}, [&] { Pins(workspace).unpin_all(); }).enabled = !pins.rows().empty();
}

}  // namespace

void draw_pages(Ui& ui, Workspace& workspace) {
    const int count = workspace.page_count();
    if (count < 2) return;
    const std::string noun = title_of(workspace.generator().page_noun);
    if (count > most_page_buttons) {
        std::vector<std::string> names;
        names.reserve(count);
        for (int page = 0; page < count; ++page) names.push_back(text("{} {}", noun, page));
        if (const std::optional<int> chosen = dropdown(ui, "sheets", names, workspace.page(), ui.px(104)))
            workspace.turn_to(*chosen);
    }
    for (int page = 0; count <= most_page_buttons && page < count; ++page) {
        if (page > 0) ImGui::SameLine(0, ui.px(3));
        const std::string words = page == 0 ? noun + " 0" : text("{}", page);
        if (button(ui, text("sheet.{}", page), words, {page == workspace.page() ? Look::Primary : Look::Plain}))
            workspace.turn_to(page);
    }
}

void draw_level_tools(Ui& ui, Session& session, PinTool& tool) {
    draw_pages(ui, session.workspace());
    draw_pin_buttons(ui, session, tool);
    if (session.workspace().uses_templates()) draw_room_pin_buttons(ui, session);
    draw_rerolls(ui, session.document());
    draw_add_list(ui, session.workspace());
}

void add_level_commands(Session& session, PinTool& tool, std::vector<Command>& list) {
    Workspace& workspace = session.workspace();
    const Generator& generator = workspace.generator();
    Menu menu(list, "Level");
    // The key takes the last stage that can be rerolled, as far as the timeline's cursor.
    const std::vector<int> params = reroll_params(generator);
    int keyed = params.empty() ? -1 : params.front();
    for (const int param : params) keyed = generator.params[param].stage <= workspace.playback.stage() ? param : keyed;
    for (const int param : params) {
        menu.add("Reroll " + lower_case(generator.params[param].label),
                 param == keyed ? std::vector{shift("R")} : std::vector<Key>(),
                 [&workspace, param] { workspace.document.reroll(param); });
    }
    add_pin_commands(session, tool, menu);
    add_page_commands(workspace, menu);
}

void add_page_commands(Workspace& workspace, Menu& menu) {
    const Generator& generator = workspace.generator();
    if (generator.page_noun.empty()) return;
    menu.line();
    const int page = workspace.page();
    menu.add(title_of(generator.page_noun) + " above", {{"PageUp"}},
             [&workspace, page] { workspace.turn_to(page - 1); })
        .enabled = page > 0;
    menu.add(title_of(generator.page_noun) + " below", {{"PageDown"}},
             [&workspace, page] { workspace.turn_to(page + 1); })
        .enabled = page + 1 < workspace.page_count();
}

}  // namespace stagesmith::editor
