#include "pages/commands.hpp"

#include <array>

namespace stagesmith::editor {
namespace {

#ifdef __APPLE__
constexpr const char* command_key = "Cmd";
#else
constexpr const char* command_key = "Ctrl";
#endif

/// Takes the leading commands that have the first one's value of `field` off `commands`.
std::span<const Command> take_group(std::span<const Command>& commands, std::string Command::* field) {
    std::size_t count = 1;
    while (count < commands.size() && commands[count].*field == commands.front().*field) ++count;
    const std::span<const Command> group = commands.first(count);
    commands = commands.subspan(count);
    return group;
}

void draw_items(Ui& ui, std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (command.starts_group) ImGui::Separator();
        if (list_item(ui, command.label, command.checked, command.keys.empty() ? "" : key_text(command.keys.front()),
                      command.enabled))
            command.run();
    }
}

void draw_menu(Ui& ui, std::span<const Command> commands) {
    while (!commands.empty()) {
        const std::span<const Command> group = take_group(commands, &Command::submenu);
        const std::string& submenu = group.front().submenu;
        if (submenu.empty()) {
            draw_items(ui, group);
        } else if (ImGui::BeginMenu(submenu.c_str())) {
            draw_items(ui, group);
            ImGui::EndMenu();
        } else {
            ui.name_item("item." + submenu);
        }
    }
    if (std::exchange(ui.escape_pressed, false)) ImGui::CloseCurrentPopup();
}

void draw_key_list(Ui& ui, std::span<const Command> commands, std::initializer_list<std::string_view> menus,
                   float width) {
    for (const std::string_view menu : menus) {
        if (std::none_of(commands.begin(), commands.end(),
                         [&](const Command& command) { return command.menu == menu; }))
            continue;
        label(ui, menu, palette::text, Font::Bold);
        for (const Command& command : commands) {
            if (command.menu != menu || command.keys.empty()) continue;
            std::vector<std::string> keys;
            keys.reserve(command.keys.size());
            for (const Key& key : command.keys) keys.push_back(key_text(key));
            const std::string_view name = command.label;
            fact_row(ui, name.substr(0, name.find(" “")), joined(keys, " or "), width);
        }
        gap(ui, 10);
    }
}

}  // namespace

std::string key_text(const Key& key) {
    std::string name = key.name == "Left" ? "←" : key.name;
    if (key.name == "Right") name = "→";
    return text("{}{}{}{}", key.command ? command_key : "", key.command ? "+" : "", key.shift ? "Shift+" : "", name);
}

void run_key(std::span<const Command> commands, const Key& key) {
    for (const Command& command : commands) {
        if (command.enabled && std::find(command.keys.begin(), command.keys.end(), key) != command.keys.end())
            command.run();
    }
}

float draw_menu_bar(Ui& ui, std::span<const Command> commands, const std::function<void()>& draw_rest) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.F);
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!shown) return 0;
    ImGui::SetCursorPosX(ui.px(12));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(14), ui.px(8)));
    while (!commands.empty()) {
        const std::span<const Command> menu = take_group(commands, &Command::menu);
        ImGui::PushStyleColor(ImGuiCol_Text, im(palette::muted));
        const bool open = ImGui::BeginMenu(menu.front().menu.c_str());
        ImGui::PopStyleColor();
        if (open) {
            draw_menu(ui, menu);
            ImGui::EndMenu();
        } else {
            ui.name_item("menu." + menu.front().menu);
        }
    }
    ImGui::PopStyleVar();
    draw_rest();
    const float height = ImGui::GetWindowHeight();
    ImGui::EndMainMenuBar();
    return height;
}

DialogFunction keys_dialog(std::vector<Command> commands) {
    return [commands = std::move(commands)](Ui& ui) {
        Dialog dialog(ui, "keys", "Keys and mouse", 960);
        if (!dialog) return true;
        const float width = (width_left() - ui.px(64)) / 3;
        const auto column = [&](const std::function<void()>& draw_content) {
            ImGui::BeginGroup();
            draw_content();
            ImGui::EndGroup();
        };
        column([&] { draw_key_list(ui, commands, {"File", "Edit", "Level"}, width); });
        ImGui::SameLine(0, ui.px(32));
        column([&] { draw_key_list(ui, commands, {"View", "Timeline", "Room", "Template", "Lab"}, width); });
        ImGui::SameLine(0, ui.px(32));
        column([&] {
            label(ui, "Mouse", palette::text, Font::Bold);
            fact_row(ui, "Zoom at the pointer", "Wheel", width);
            fact_row(ui, "Pan", "Drag the canvas", width);
            fact_row(ui, "Explain a thing", "Hover", width);
            fact_row(ui, "Select it", "Click", width);
            fact_row(ui, "Select several", "Shift+click or drag", width);
            fact_row(ui, "A thing’s menu", "Right-click", width);
            fact_row(ui, "Type a slider’s value", "Click the value", width);
            fact_row(ui, "Open a file", "Drop it here", width);
            gap(ui, 10);
            draw_key_list(ui, commands, {"Graph", "Play", "Help"}, width);
        });
        return dialog.buttons({{"close", "Close", Look::Primary}}).empty();
    };
}

}  // namespace stagesmith::editor
