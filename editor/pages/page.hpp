#pragma once

#include "canvas/canvas.hpp"
#include "pages/commands.hpp"

namespace stagesmith::editor {

class PlayMode;

/// The part of the window that shows what can be played.
struct PlayArea {
    Box viewport;
    std::function<Point(Vec)> place_at;  ///< From a pixel to the coordinates of the level's 2D picture.
};

/// One of the editor's main views, which fills the space between the toolbar and the status bar.
class Page {
public:
    virtual ~Page() = default;

    virtual void draw(Ui& ui, Session& session, Box area) = 0;

    /// The canvas that the zoom keys act on; null when the page has none.
    virtual Canvas* canvas(Session& session) = 0;
    /// What the zoom keys do; empty when there is nothing to zoom.
    virtual std::function<void(double)> zoom_action(Session& session);
    virtual void fit(Session& session) = 0;

    /// Adds the page's own menu.
    virtual void add_commands(Session& session, std::vector<Command>& list) = 0;

    /// The canvas that shows what can be played; null when the page has nothing to play.
    virtual const Canvas* play_canvas(Session& /*session*/) { return nullptr; }
    /// By default, that canvas's.
    virtual std::optional<PlayArea> play_area(Session& session);
    /// `at` is a place that the area gave.
    virtual std::unique_ptr<PlayMode> start_play(Session& session, std::optional<Point> at);

    /// What the status bar says about this page.
    std::vector<std::string> hints;
};

/// A part at the bottom of a side panel that is as high as its content, where long lists cannot push it out of sight.
class Footer {
public:
    explicit Footer(const char* name) : name_(name) {}

    /// Cuts its space off `area`, up to `most_share` of it; beyond that it scrolls.
    void draw(Ui& ui, Box& area, float most_share, const std::function<void()>& draw_content);

private:
    const char* name_;
    float height_ = 1;  ///< What it needed on the last frame.
};

struct Columns {
    Box left;
    Box middle;
    Box right;
};

/// Splits `area` into side panels of the designer's widths and the space between, and draws the splitters.
Columns split_columns(Ui& ui, Settings& settings, Box area, bool has_right = true);

/// Work that ends sooner than this never shows a progress bar, which would only flicker.
inline constexpr double seconds_before_progress = 0.3;

}  // namespace stagesmith::editor
