#include "pages/selection_commands.hpp"

namespace stagesmith::editor {
namespace {

constexpr const char* edit_menu = "Edit";

void append_to_edit_menu(const std::vector<Command>& more, std::vector<Command>& list) {
    const auto last =
        std::find_if(list.rbegin(), list.rend(), [](const Command& each) { return each.menu == edit_menu; });
    list.insert(last == list.rend() ? list.end() : last.base(), more.begin(), more.end());
}

void draw_context_item(Ui& ui, const Command& command) {
    const std::string keys = command.keys.empty() ? "" : key_text(command.keys.front());
    if (list_item(ui, command.label, command.checked, keys, command.enabled)) command.run();
}

void draw_context_items(Ui& ui, const std::vector<Command>& commands) {
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const std::string& submenu = commands[i].submenu;
        if (i > 0 && commands[i].starts_group) ImGui::Separator();
        if (submenu.empty()) draw_context_item(ui, commands[i]);
        if (submenu.empty() || (i > 0 && commands[i - 1].submenu == submenu)) continue;
        if (!ImGui::BeginMenu(submenu.c_str())) {
            ui.name_item("item." + submenu);
            continue;
        }
        for (const Command& command : commands) {
            if (command.submenu == submenu) draw_context_item(ui, command);
        }
        ImGui::EndMenu();
    }
}

}  // namespace

void tell_if_refused(Messages& messages, const Status& done) {
    if (done && messages.notice && messages.notice->is_error) messages.notice.reset();
    if (!done) messages.notify(done.error().message, true);
}

std::function<Status()> never_refused(std::function<void()> action) {
    return [action = std::move(action)]() -> Status {
        action();
        return Done{};
    };
}

void add_selection_commands(Messages& messages, const SelectionActions& actions, std::vector<Command>& list) {
    std::vector<Command> own;
    Menu menu(own, edit_menu);
    const auto add = [&](const char* label, std::vector<Key> keys, const std::function<Status()>& action,
                         bool enabled) {
        menu.add(label, std::move(keys),
                 [&messages, action] {
                     // An action may post a notice of its own, which must outlast the one before.
                     tell_if_refused(messages, Done{});
                     if (const Status done = action(); !done) tell_if_refused(messages, done);
                 })
            .enabled = enabled;
    };
    menu.line();
    add("Copy", {ctrl("C")}, actions.copy, actions.has_selection);
    add("Paste", {ctrl("V")}, actions.paste, actions.can_paste);
    add("Duplicate", {ctrl("D")}, actions.duplicate, actions.has_selection);
    add("Delete", {{"Delete"}, {"Backspace"}}, actions.remove, actions.has_selection);
    menu.add("Select all", {ctrl("A")}, actions.select_all);
    append_to_edit_menu(own, list);
}

void add_escape_command(std::vector<EscapeStep> steps, std::vector<Command>& list) {
    const auto first = std::ranges::find_if(steps, &EscapeStep::applies);
    const EscapeStep& step = first == steps.end() ? steps.back() : *first;
    append_to_edit_menu({Command{edit_menu, step.label, {{"Esc"}}, step.run, step.applies}}, list);
}

void ContextMenu::draw(Ui& ui, const PointerInput& input,
                       const std::function<void(std::vector<Command>&)>& add_commands) {
    const char* const name = "context menu";
    if (input.right_clicked || !ImGui::IsPopupOpen(name))
        place_ = input.hovered ? std::optional(pointer()) : std::nullopt;
    if (input.right_clicked) ImGui::OpenPopup(name);
    // Escape closes the list as it begins. A submenu under the pointer would open again, and then keep the keys.
    const bool closes = ui.escape_pressed;
    if (!begin_list(ui, name)) return;
    std::vector<Command> commands;
    if (!closes) add_commands(commands);
    draw_context_items(ui, commands);
    ImGui::EndPopup();
}

}  // namespace stagesmith::editor
