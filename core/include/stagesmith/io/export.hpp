#pragma once

#include <stagesmith/io/level_file.hpp>

namespace stagesmith::io {

/// What an export is made from. Only the parts that its format needs must be there.
struct ExportInput {
    const Preset& preset;
    const Level* level = nullptr;
    std::shared_ptr<const Trace> trace{};
    view::PictureOptions picture{};
};

/// The command line and the editor both offer every format in export_formats().
struct ExportFormat {
    enum class Needs : std::uint8_t { Preset, Level, Trace };

    std::string key;
    std::string label;
    std::string help;
    std::string extension;
    Needs needs = Needs::Level;
    Result<std::string> (*encode)(const ExportInput&) = nullptr;
};

/// Where formats share an extension, the first is the one that the extension picks.
const std::vector<ExportFormat>& export_formats();

}  // namespace stagesmith::io
