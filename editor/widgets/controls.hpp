#pragma once

#include "widgets/text.hpp"

#include <optional>

// `name` keeps a control apart from others, and is what tests find it by.
namespace stagesmith::editor {

enum class Look : std::uint8_t { Plain, Primary, Quiet };

struct ButtonStyle {
    Look look = Look::Plain;
    float width = 0;  ///< 0 fits the words.
    bool enabled = true;
};

float button_width(const Ui& ui, std::string_view words);
bool button(Ui& ui, std::string_view name, std::string_view words, ButtonStyle style = {});
bool icon_button(Ui& ui, std::string_view name, const char* symbol, std::string_view tip, ButtonStyle style = {});

/// A box and its words, as one item. Returns whether it was clicked.
bool checkbox(Ui& ui, std::string_view name, std::string_view words, bool checked, float width = 0);

/// As ImGui::BeginPopup(), for a list that Escape closes. It takes that key press, so a dialog around it stays open.
bool begin_list(Ui& ui, const char* name, ImGuiWindowFlags flags = 0);

/// A button that opens a list. When this returns true, draw the list with list_item() and call end_dropdown().
bool begin_dropdown(Ui& ui, std::string_view name, std::string_view shown, float width);
void end_dropdown();
bool list_item(Ui& ui, std::string_view words, bool current = false, std::string_view aside = {}, bool enabled = true);

/// Returns the position of the newly chosen option.
std::optional<int> dropdown(Ui& ui, std::string_view name, std::span<const std::string> options, int current,
                            float width);

/// Returns the new text once the designer has finished changing it: with Enter, or by leaving the field.
std::optional<std::string> text_field(Ui& ui, std::string_view name, std::string_view value, float width,
                                      const char* hint = "");

/// Changes `value` with every key. Returns whether Enter was pressed.
bool live_text_field(Ui& ui, std::string_view name, std::string& value, float width, const char* hint = "");

/// A live field for a query, with a button that clears it. Escape clears it too, and then goes no further.
void search_field(Ui& ui, std::string_view name, std::string& query, const char* hint);

/// A bar with its words inside. `share` runs from 0 to 1.
void progress_bar(Ui& ui, float share, std::string_view words, float width);

/// A row's label starts this far in, at 100 %, under its section's heading.
inline constexpr float row_indent = 14;

/// Draws a row's muted label, and leaves the cursor where its control goes. Returns the control's width.
/// A long label takes space from the control, down to `least_control` or, when that is 0, to a short word's width.
float row_label(Ui& ui, std::string_view words, Colour colour = palette::muted,
                const std::function<void()>& draw_tip = {}, float least_control = 0);
float row_label_width(const Ui& ui, std::string_view words);

/// A strip that resizes a side panel. `width` is at 100 %; `direction` is 1 when dragging right widens the panel.
void splitter(Ui& ui, const char* name, Box strip, int& width, float direction);

std::string clipboard_text();

/// A dialog that holds the window until it closes, for the length of the scope. Draw its content when it tests true.
class Dialog {
public:
    /// It is open until another is drawn in its place, or close() is called. `width` is at 100 %.
    Dialog(Ui& ui, const char* name, std::string_view title, float width);
    ~Dialog();
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;

    explicit operator bool() const { return open_; }
    static void close();

    struct Choice {
        const char* name;
        std::string words;
        Look look = Look::Plain;
        bool enabled = true;
    };

    /// A row of buttons at the bottom right. Returns the name of the one that was chosen, or nothing.
    /// Escape chooses the first, and Enter the primary one.
    std::string_view buttons(std::initializer_list<Choice> choices);

private:
    Ui& ui_;
    const char* name_;
    bool open_ = false;
};

}  // namespace stagesmith::editor
