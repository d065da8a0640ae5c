// The dialog that finds a command by its name.
#include "model/session/word_search.hpp"
#include "pages/commands.hpp"

namespace stagesmith::editor {
namespace {

constexpr int most_commands_shown = 12;

std::string menu_path(const Command& command) {
    return command.submenu.empty() ? command.menu : text("{}, {}", command.menu, command.submenu);
}

/// Those that can run come first, and among them those with a word that starts as the query does.
std::vector<Command> matching(const std::vector<Command>& commands, std::string_view query) {
    std::array<std::vector<Command>, 3> ranks;
    const std::string start = " " + lower_case(trimmed(query));
    for (const Command& command : commands) {
        if (!matches_words(text("{} {}", menu_path(command), command.label), query)) continue;
        const std::size_t rank = (" " + lower_case(command.label)).find(start) != std::string::npos ? 0 : 1;
        ranks[command.enabled ? rank : 2].push_back(command);
    }
    std::vector<Command> found;
    for (std::vector<Command>& rank : ranks) std::ranges::move(rank, std::back_inserter(found));
    return found;
}

/// Returns whether it was clicked.
bool draw_command_row(Ui& ui, const Command& command, bool is_current) {
    const bool clicked = ImGui::InvisibleButton("command", {width_left(), ui.px(22)});
    ui.name_item("command." + command.label);
    Box row = last_item_box();
    if (is_current || ImGui::IsItemHovered())
        fill_box(row.grown(ui.px(2)), is_current ? accent_fill : control_hovered, ui.px(4));
    row = row.grown(-ui.px(4));
    draw_text(ui, cut_right(row, ui.px(100)), command.keys.empty() ? "" : key_text(command.keys.front()),
              palette::muted, Align::Right);
    draw_text(ui, cut_right(row, ui.px(160)), menu_path(command), palette::muted);
    draw_text(ui, row, command.label, command.enabled ? palette::text : palette::stone);
    return clicked;
}

}  // namespace

DialogFunction command_search_dialog(std::function<std::vector<Command>()> commands) {
    return [commands = std::move(commands), query = std::string(), current = 0, wants_focus = true](Ui& ui) mutable {
        Dialog dialog(ui, "commands", "Find a command", 580);
        if (!dialog) return true;
        if (std::exchange(wants_focus, false)) ImGui::SetKeyboardFocusHere();
        const std::string before = query;
        wants_focus = live_text_field(ui, "commands.query", query, width_left(), "Type a few letters of its name");
        const std::vector<Command> found = matching(commands(), query);
        current = std::clamp(query == before ? current + ui.arrow_step : 0, 0, std::max(0, count_of(found) - 1));
        const int first = std::max(0, current + 1 - most_commands_shown);
        const Command* chosen = ui.enter_pressed && !found.empty() ? &found[current] : nullptr;
        // Every row takes its space, so that the field holds still as the list shrinks.
        for (int row = first; row < first + most_commands_shown; ++row) {
            const WithId id(row);
            if (row >= count_of(found)) {
                ImGui::Dummy({width_left(), ui.px(22)});
                if (row == 0)
                    draw_text(ui, last_item_box(), "No command of this page has these words.", palette::muted);
            } else if (draw_command_row(ui, found[row], row == current)) {
                chosen = &found[row];
            }
        }
        if (!dialog.buttons({{"close", "Close"}}).empty()) return false;
        if (!chosen || !chosen->enabled) return true;
        chosen->run();
        return false;
    };
}

}  // namespace stagesmith::editor
