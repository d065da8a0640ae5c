#pragma once

#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// A copy of a preset's themes, whose tilesets are being chosen and mapped.
class TilesetDraft {
public:
    /// A small level with every common shape of wall.
    struct Sample {
        std::shared_ptr<const view::Image> image;
        Grid<std::int32_t> slots;  ///< The one that each cell shows.
    };

    /// `param` is the position of the table of themes.
    TilesetDraft(const Preset& preset, int param);

    Specs columns() const { return columns_; }
    /// The sheet of the theme at `current`, or why there is none. It is read again after a change.
    const Result<view::TileSheet>& sheet();
    /// For a sheet that is there.
    const Sample& sample() const { return sample_; }
    /// The current theme's picture, even when no layout fits it. Null when there is none.
    std::shared_ptr<const view::Image> picture();

    grid::Theme& theme() { return themes[current]; }
    /// A new file starts with no mapping.
    void use_file(std::string path);
    /// The first theme whose tileset cannot be used, with the reason.
    Status check_all();
    /// As one undo entry. It turns on the layer that shows the tiles.
    void apply(Workspace& workspace) const;

    std::vector<grid::Theme> themes;
    int current = 0;

private:
    int param_;
    Specs columns_;
    io::Path folder_;
    io::TilesetCache cache_;
    std::vector<grid::Theme> checked_;
    Status verdict_ = Done{};
    std::optional<grid::Theme> read_;
    Result<view::TileSheet> sheet_ = Error{};
    std::shared_ptr<const view::Image> picture_;
    Sample sample_;
};

}  // namespace stagesmith::editor
