#pragma once

#include "pages/design/design_page.hpp"
#include "pages/lab/lab_page.hpp"
#include "pages/play/play.hpp"
#include "pages/preview3d/preview3d_page.hpp"
#include "pages/rooms/rooms_page.hpp"
#include "pages/table_panel.hpp"
#include "pages/templates/templates_page.hpp"

#include <deque>

namespace stagesmith::editor {

/// The whole editor, inside whatever window its host gives it.
class Editor {
public:
    /// `wake` is called from other threads when there is something new to draw.
    Editor(Host& host, const io::Path& data_folder, const Wake& wake)
        : ui_(host), session_(data_folder, wake), lab_(dialogs_, wake) {}

    /// Call before ImGui's new frame. `display_scale` applies unless the designer has chosen another.
    void prepare(float display_scale);

    /// Draws one frame. Returns the seconds until it needs the next, if nothing happens meanwhile; often infinity.
    double draw(std::span<const Key> keys, PlayInput play_input);
    bool is_playing() const { return play_.is_on(); }

    void open_file(const io::Path& path) { session_.files().open_file(path); }
    /// Opens the gallery of presets if the editor has not run before.
    void offer_presets_on_first_start();
    void ask_to_close();
    bool closed() const { return session_.closed(); }
    std::string title() { return session_.title(); }

    /// From now on each frame notes where its controls are, for state_json().
    void name_controls() { ui_.naming = true; }

    const std::map<std::string, Box>& controls() const { return ui_.named_areas; }
    Session& session() { return session_; }

    /// Notes how long the last frame took to draw and show, for state_json().
    void note_frame(double seconds);

    /// What is on screen, and where, for tests and screenshot scripts. `settled` says that no more frames are pending.
    std::string state_json(bool settled);

private:
    struct Tab {
        PageId id;
        const char* label;
        const char* key;
        Page* page;
    };

    struct Frame {
        int number;
        double seconds;
        bool is_behind;  ///< It showed a level that was behind the preset.
    };

    /// The pages that the active generator has.
    std::vector<Tab> tabs();
    std::vector<Command> commands();
    void add_file_commands(std::vector<Command>& list);
    void add_edit_commands(std::vector<Command>& list);
    void add_view_commands(std::vector<Command>& list);

    /// Calls `then` once the document is on disk.
    void save(bool choose_file, const std::function<void()>& then = {});
    void take_keys(std::span<const Key> keys);
    void take_key(const Key& key);
    void offer_presets();
    void ask_for_a_file();
    void copy_share_code();
    /// Returns whether it opened a share code, which leaves nothing for a canvas to paste.
    bool paste_share_code(bool canvas_can_paste);
    void search_parameters();
    void draw_toolbar(Box area);
    void draw_overlays(Box area);
    void open_waiting_dialogs();

    Page& page();

    Ui ui_;
    Session session_;
    Dialogs dialogs_;
    Play play_;
    DesignPage design_{play_};
    RoomsPage rooms_{dialogs_, play_};
    TemplatesPage templates_{dialogs_};
    Preview3dPage preview3d_{dialogs_, play_};
    LabPage lab_;
    TablePanel table_;
    std::string known_code_;  ///< The share code that was last copied or pasted here.
    bool asked_to_close_ = false;
    std::deque<Frame> frames_;
    bool level_is_behind_ = false;
    bool drawn_while_busy_ = false;  ///< Work may end after the drawing, and then the frame does not show its result.
    std::string last_error_;
};

}  // namespace stagesmith::editor
