#pragma once

#include "pages/page.hpp"
#include "pages/play/play_input.hpp"
#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {

/// Starts and stops Play on the page in view, and runs its mode. The page gives it a place to draw.
class Play {
public:
    bool is_on() const { return mode_ != nullptr; }

    /// Once a frame, before the page is drawn. It stops when the page or the document is no longer the one in view.
    /// Time stands still while `is_paused`.
    void update(Ui& ui, Session& session, Page& page, PlayInput input, bool is_paused);

    /// Adds the Play menu. During Play, its keys are taken from the commands that are in the list already.
    void add_commands(Session& session, Page& page, std::vector<Command>& list);

    /// The button that starts and stops it, at the right end of the current row.
    void draw_button(Ui& ui, Session& session, Page& page);
    /// After the page. While a place to start from is wanted, it takes the next click on the page's canvas.
    void draw_start_picker(Ui& ui, Session& session, Page& page);

    // For the page.

    /// The page must have a play area. During Play, this starts again.
    void start(Session& session, Page& page, std::optional<Point> at);
    /// The mode that suits the shown level's content, which must be finished.
    std::unique_ptr<PlayMode> mode_for_level(Session& session, std::optional<Point> at);
    /// During Play, cuts the bar of messages and controls off the bottom of `area`. `warning` leads its message.
    void draw_bar(Ui& ui, Box& area, const char* warning = nullptr);
    /// During Play, fills `area` with its own canvas.
    void draw_canvas(Ui& ui, const Workspace& workspace, Box area);
    // During Play, these keep the player in view of a canvas that the page has placed, and paint into it.
    void follow_player(const Ui& ui, Canvas& canvas);
    void paint(Ui& ui, const Workspace& workspace, Canvas& canvas);

    Canvas& canvas() { return canvas_; }
    void fit() { aim_ = Aim::Whole; }

    /// Writes how it stands into the object that is open, for tests and screenshot scripts.
    void write_state(DataWriter& out) const;

private:
    enum class Aim : std::uint8_t { Kept, Player, Whole };

    void start_at_pointer(Session& session, Page& page);
    void stop();
    std::vector<PlayAction> actions();

    std::unique_ptr<PlayMode> mode_;
    const Page* page_ = nullptr;
    std::pair<const Workspace*, int> document_;  ///< The workspace, and its count of documents.
    Canvas canvas_;
    Aim aim_ = Aim::Kept;
    std::optional<Point> followed_;  ///< Where the player was when the camera last looked.
    Footer bar_{"play bar"};
    double owed_ms_ = 0;
    bool has_fog_ = true;
    bool has_gamepad_ = false;
    bool wants_start_place_ = false;
};

/// The key that starts and stops Play.
inline constexpr const char* play_key = "F6";

/// A frame's time in whole milliseconds, with the rest left in `owed_ms`. On a machine that cannot keep up, what moves
/// slows down and does not leap.
std::int32_t take_frame_milliseconds(double& owed_ms);

}  // namespace stagesmith::editor
