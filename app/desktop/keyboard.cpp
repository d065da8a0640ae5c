#include "desktop/keyboard.hpp"

#include "widgets/imgui_compat.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace stagesmith::desktop {
namespace {

/// These are under Shift or AltGr on many layouts, where only the text that a key types can tell them.
constexpr std::string_view typed_signs = "[]+-";

/// Moving from one text field to the next takes ImGui a frame or two, in which no typing may be lost.
constexpr int frames_to_keep_text_input = 2;

bool is_latin_letter(SDL_Keycode code) {
    return code >= SDLK_a && code <= SDLK_z;
}

bool is_from_another_alphabet(SDL_Keycode code) {
    constexpr SDL_Keycode first_greek = 0x370;
    return code >= first_greek && (code & SDLK_SCANCODE_MASK) == 0;
}

editor::Key key_of(const SDL_Keysym& key) {
    const bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    // With Ctrl, the number row is digits on every layout.
    if (command && key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return {SDL_GetScancodeName(key.scancode), true, (key.mod & KMOD_SHIFT) != 0};
    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return {"Enter"};
        case SDLK_ESCAPE: return {"Esc"};
        // Whether these need Shift depends on the keyboard's layout.
        case SDLK_EQUALS:
        case SDLK_PLUS:
        case SDLK_KP_PLUS: return {"+"};
        case SDLK_MINUS:
        case SDLK_KP_MINUS: return {"-"};
        default: return {SDL_GetKeyName(key.sym), command, (key.mod & KMOD_SHIFT) != 0};
    }
}

/// AltGr, under both of its names, and Shift.
constexpr std::array sign_modifiers{SDL_SCANCODE_RALT, SDL_SCANCODE_MODE, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT};

bool is_sign_modifier_held() {
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    return std::any_of(sign_modifiers.begin(), sign_modifiers.end(),
                       [&](SDL_Scancode code) { return held[code] != 0; });
}

/// SDL 2 calls it before it decides whether to send that key's text. SDL 3, which some distributions run in its place,
/// has decided by then, so text is also turned on as soon as a modifier goes down.
int allow_text_of_signs(void* /*unused*/, SDL_Event* event) {
    if (event->type != SDL_KEYDOWN || SDL_IsTextInputActive()) return 0;
    const SDL_Keysym& key = event->key.keysym;
    const bool types_text = key.sym > SDLK_SPACE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    const bool is_plain_letter = is_latin_letter(key.sym) && (key.mod & (KMOD_ALT | KMOD_MODE)) == 0;
    const bool is_modifier = std::count(sign_modifiers.begin(), sign_modifiers.end(), key.scancode) > 0;
    if (is_modifier || (types_text && !is_plain_letter)) SDL_StartTextInput();
    return 0;
}

constexpr std::array<std::pair<SDL_Scancode, bool play::Buttons::*>, 12> play_keys{{
    {SDL_SCANCODE_LEFT, &play::Buttons::left},
    {SDL_SCANCODE_A, &play::Buttons::left},
    {SDL_SCANCODE_RIGHT, &play::Buttons::right},
    {SDL_SCANCODE_D, &play::Buttons::right},
    {SDL_SCANCODE_UP, &play::Buttons::up},
    {SDL_SCANCODE_W, &play::Buttons::up},
    {SDL_SCANCODE_DOWN, &play::Buttons::down},
    {SDL_SCANCODE_S, &play::Buttons::down},
    {SDL_SCANCODE_SPACE, &play::Buttons::jump},
    {SDL_SCANCODE_X, &play::Buttons::dash},
    {SDL_SCANCODE_LSHIFT, &play::Buttons::dash},
    {SDL_SCANCODE_RSHIFT, &play::Buttons::dash},
}};

void place_input_method(float x, float y, float line_height) {
    SDL_Rect caret{static_cast<int>(x), static_cast<int>(y), 1, static_cast<int>(line_height)};
    SDL_SetTextInputRect(&caret);
}

}  // namespace

void normalise_key(SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return;
    SDL_Keysym& key = event.key.keysym;
    if (is_from_another_alphabet(key.sym)) key.sym = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
    if (is_latin_letter(key.sym)) {
        key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
    } else if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        key.scancode = SDL_SCANCODE_UNKNOWN;
    }
}

std::optional<editor::Key> ShortcutReader::take(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) {
        last_pressed_.clear();
        if ((event.key.keysym.mod & (KMOD_ALT | KMOD_MODE)) != 0) return std::nullopt;
        editor::Key key = key_of(event.key.keysym);
        // A function key turns something on or off, which a long press must do only once.
        if (event.key.repeat != 0 && event.key.keysym.sym >= SDLK_F1 && event.key.keysym.sym <= SDLK_F12)
            return std::nullopt;
        if (!key.shift) last_pressed_ = key.name;
        return key;
    }
    const std::string_view typed = event.type == SDL_TEXTINPUT ? event.text.text : "";
    const bool is_a_sign = typed.size() == 1 && typed_signs.find(typed) != std::string_view::npos;
    // A key that has the sign on its face has been taken already.
    if (!is_a_sign || typed == last_pressed_) return std::nullopt;
    return editor::Key{std::string(typed)};
}

bool PlayKeys::take(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    const SDL_Keysym& key = event.key.keysym;
    if (event.type == SDL_KEYUP) return down_.erase(key.scancode) > 0;
    // The key that says X dashes too, since that is the one that the screen names.
    const bool is_one = key.sym == SDLK_x ||
                        std::ranges::any_of(play_keys, [&](const auto& each) { return each.first == key.scancode; });
    if (!is_one || (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) return false;
    if (event.key.repeat == 0) down_.insert(key.scancode);
    return true;
}

play::Buttons PlayKeys::held() const {
    play::Buttons buttons;
    buttons.dash = down_.contains(SDL_GetScancodeFromKey(SDLK_x));
    for (const auto& [place, button] : play_keys) buttons.*button = buttons.*button || down_.contains(place);
    return buttons;
}

TextInput::TextInput() {
    // SDL 3 would report the French number row as digits, which hides its minus key. SDL 2 has no such hint.
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "latin_letters");
    SDL_StopTextInput();
    SDL_AddEventWatch(allow_text_of_signs, nullptr);
    editor::compat::report_caret_to<place_input_method>();
}

TextInput::~TextInput() {
    SDL_DelEventWatch(allow_text_of_signs, nullptr);
}

void TextInput::update(bool is_typing) {
    frames_since_typing_ = is_typing ? 0 : std::min(frames_since_typing_ + 1, frames_to_keep_text_input);
    if (is_typing && !SDL_IsTextInputActive()) SDL_StartTextInput();
    // Stopping drops the text that is still waiting.
    if (frames_since_typing_ == frames_to_keep_text_input && SDL_IsTextInputActive() && !SDL_HasEvent(SDL_TEXTINPUT) &&
        !is_sign_modifier_held())
        SDL_StopTextInput();
}

}  // namespace stagesmith::desktop
