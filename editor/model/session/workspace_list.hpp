#pragma once

#include "model/workspace/workspace.hpp"

#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::editor {

enum class PageId : std::uint8_t { Design, Library, Lab, Preview3d };

/// A workspace for each generator, so that switching between them loses nothing.
class WorkspaceList {
public:
    /// Each opens on its generator's newest version.
    explicit WorkspaceList(const Wake& wake);

    std::span<const std::unique_ptr<Workspace>> all() const { return workspaces_; }
    Workspace& active() { return *workspaces_[active_]; }
    void activate(const Workspace& workspace);

    /// All versions of a generator share one.
    Workspace& of(const Generator& generator);
    /// The active one if it draws on this kind of library, or else the first that does.
    Workspace& of(const io::LibraryKind& kind);

    std::vector<Preset> presets() const;
    std::vector<io::Path> files_in_use() const;

    /// An error when saving to `path` would replace a file that is open for editing.
    Status check_not_open(const io::Path& path) const;

    PageId page = PageId::Design;

private:
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    std::size_t active_ = 0;
};

/// The preset's name, with its version if its generator has several.
std::string versioned_title(const Preset& preset);

}  // namespace stagesmith::editor
