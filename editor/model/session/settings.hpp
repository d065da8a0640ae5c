#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/io/files.hpp>

#include <vector>

namespace stagesmith::editor {

/// A designer's own preset, for the Preset list.
struct SavedPreset {
    io::Path file;
    std::string name;
    std::string generator;  ///< Its key.

    friend bool operator==(const SavedPreset&, const SavedPreset&) = default;
};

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
    std::vector<SavedPreset> presets;  ///< Those that were saved or opened, the latest first.

    /// A missing or damaged file, or field, gives the default.
    static Settings load(const io::Path& file);
    Status save(const io::Path& file) const;

    void add_recent(const io::Path& file);
    void remember(const io::Path& file);
    void remember_preset(const io::Path& file, const Preset& preset);

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace stagesmith::editor
