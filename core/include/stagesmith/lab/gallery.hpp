#pragma once

#include <stagesmith/io/files.hpp>
#include <stagesmith/lab/batch.hpp>
#include <stagesmith/view/painter.hpp>

namespace stagesmith::lab {

inline constexpr std::int32_t most_on_a_sheet = 100;

struct Thumbnail {
    view::Image image;
    Report report;
};

/// A small picture of one seed's level, without labels. One that fails shows how far it got.
Thumbnail thumbnail(const Generator& generator, const Recipe& recipe, Seed seed, Point size,
                    const std::function<bool()>& cancelled = {});

/// A PNG of the first `most_on_a_sheet` seeds, each with its number. Of `watch`, only the callbacks are used.
Result<std::string> contact_sheet(const Preset& preset, std::span<const Seed> seeds, const Batch& watch = {});

/// Writes each seed's level into the folder as STEM-SEED.json, and makes the folder if need be. Seeds that fail are
/// left out. Returns how many were written: none, when one would replace a file `in_use` or one that the preset reads.
Result<std::int32_t> export_levels(const Preset& preset, std::span<const Seed> seeds, const io::Path& folder,
                                   const Batch& watch = {}, std::span<const io::Path> in_use = {});

}  // namespace stagesmith::lab
