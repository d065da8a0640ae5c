#include "model/session/workspace_list.hpp"

#include <stagesmith/io/export.hpp>
#include <stagesmith/upgrade.hpp>

namespace stagesmith::editor {
namespace {

Preset first_preset(const Generator& generator) {
    const Preset* first = nullptr;
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
        // Of the flows, the temple shows the most in the least space. The classic run has the plainest hero.
        const bool is_preferred = built_in.key == "flow/temple" || built_in.key == "run/classic@2";
        if (built_in.preset.generator == &generator && (!first || is_preferred)) first = &built_in.preset;
    }
    return first ? *first : io::default_preset(generator);
}

}  // namespace

WorkspaceList::WorkspaceList(const Wake& wake) {
    for (const Generator* generator : generators()) {
        if (!next_version(*generator))
            workspaces_.push_back(std::make_unique<Workspace>(Document(first_preset(*generator)), wake));
    }
}

void WorkspaceList::activate(const Workspace& workspace) {
    active().document.end_gesture();
    for (active_ = 0; workspaces_[active_].get() != &workspace;) ++active_;
}

Workspace& WorkspaceList::of(const Generator& generator) {
    return **std::find_if(workspaces_.begin(), workspaces_.end(),
                          [&](const auto& workspace) { return workspace->generator().key == generator.key; });
}

Workspace& WorkspaceList::of(const io::LibraryKind& kind) {
    const auto uses_it = [&](const auto& workspace) { return io::library_kind_of(workspace->generator()) == &kind; };
    return uses_it(workspaces_[active_]) ? active() : **std::find_if(workspaces_.begin(), workspaces_.end(), uses_it);
}

std::vector<Preset> WorkspaceList::presets() const {
    std::vector<Preset> presets;
    presets.reserve(workspaces_.size());
    for (const auto& workspace : workspaces_) presets.push_back(workspace->document.preset());
    return presets;
}

std::vector<io::Path> WorkspaceList::files_in_use() const {
    std::vector<io::Path> files;
    for (const auto& workspace : workspaces_) {
        for (io::Path& file : io::files_used_by(workspace->document.preset())) files.push_back(std::move(file));
        files.push_back(workspace->document.path());
    }
    return files;
}

Status WorkspaceList::check_not_open(const io::Path& path) const {
    for (const auto& workspace : workspaces_) {
        const Document& open = workspace->document;
        if (io::same_file(path, open.path()) || io::same_file(path, io::path_of(open.preset().rooms.file))) {
            return Error{"this file is open for editing; choose another name"}.at(io::path_text(path));
        }
    }
    return Done{};
}

std::string versioned_title(const Preset& preset) {
    const Generator& generator = *preset.generator;
    return generator.version > 1 || next_version(generator) ? text("{} (version {})", preset.name, generator.version)
                                                            : preset.name;
}

}  // namespace stagesmith::editor
