#pragma once

#include <stagesmith/io/files.hpp>
#include <stagesmith/params/param_spec.hpp>

#include <vector>

namespace stagesmith::editor {

/// What the editor remembers between starts.
struct Settings {
    std::vector<io::Path> recent;  ///< The latest first.
    io::Path folder;               ///< Where the file browser last was.
    int left_panel = 300;          ///< Pixels at 100 %.
    int right_panel = 270;
    int graph_percent = 47;  ///< A flow's graph takes this much of the space between the panels.
    static constexpr Limits graph_percents{15, 80};
    int scale_percent = 0;  ///< 0 follows the display.
    bool legend = false;

    /// A missing or damaged file, or field, gives the default.
    static Settings load(const io::Path& file);
    Status save(const io::Path& file) const;

    void add_recent(const io::Path& file);
    void remember(const io::Path& file);

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace stagesmith::editor
