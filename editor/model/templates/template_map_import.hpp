#pragma once

#include "model/workspace/tasks.hpp"

#include <stagesmith/io/template_import.hpp>

namespace stagesmith::editor {

/// A map on its way into the template library: what its names are to become, and the templates that this would give.
class TemplateMapImport : public std::enable_shared_from_this<TemplateMapImport> {
public:
    struct Preview {
        Result<io::TemplateImport> import;
        std::vector<std::vector<Problem>> faults{};  ///< For each of the import's templates.
    };

    /// A name starts with the use that it had in `earlier`, or else with the one that it suggests.
    TemplateMapImport(io::Path path, io::MapFile map, std::shared_ptr<const TemplateLibrary> library,
                      const io::TemplateImportOptions& earlier);

    const io::Path& path() const { return path_; }
    const io::MapFile& map() const { return map_; }
    const io::TemplateImportOptions& options() const { return options_; }
    /// The preview follows in the background.
    void set_options(io::TemplateImportOptions options, Tasks& tasks);
    /// Null until the first is ready.
    std::shared_ptr<const Preview> preview() const { return preview_; }
    /// Whether the preview is of the present options, and they give templates.
    bool ready() const { return answered_ == asked_ && preview_ && preview_->import; }

private:
    io::Path path_;
    io::MapFile map_;
    std::shared_ptr<const TemplateLibrary> library_;
    io::TemplateImportOptions options_;
    std::shared_ptr<const Preview> preview_;
    int asked_ = 0;
    int answered_ = 0;
};

}  // namespace stagesmith::editor
