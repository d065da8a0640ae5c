#include "model/files/document_files.hpp"

#include <stagesmith/io/file_kind.hpp>
#include <stagesmith/io/share_code.hpp>
#include <stagesmith/upgrade.hpp>
#include "model/document/message_labels.hpp"

namespace stagesmith::editor {
namespace {

/// Some chats take no more in one message.
constexpr std::size_t longest_chat_line = 2000;

bool has_built_in_name(const Preset& preset) {
    return preset.name == preset.generator->default_preset().name ||
           std::ranges::any_of(io::built_in_presets(),
                               [&](const io::BuiltInPreset& built_in) { return built_in.preset.name == preset.name; });
}

}  // namespace

void DocumentFiles::open(Preset preset, io::Path path) {
    Workspace& target = workspaces_.of(*preset.generator);
    questions_.confirm_loss(
        target, [this, &target, asked = target.document.dirty(), preset = std::move(preset), path = std::move(path)] {
            workspaces_.activate(target);
            // While the question was open, its answer or someone else may have written the file or its library.
            const Result<io::Source> fresh = asked && !path.empty() ? io::open_source(path) : io::Source{preset};
            if (fresh && fresh->preset.generator->key == preset.generator->key) {
                target.replace(Document(fresh->preset, fresh->level ? io::Path() : path));
            } else {
                open_file(path);
            }
        });
}

Tasks::Ending DocumentFiles::read_file(const io::Path& path, bool for_flow, Progress& progress) {
    if (const std::optional<std::string> code = io::find_share_code(io::path_text(path)))
        return [this, code] { open_share_code(*code); };
    Result<io::Source> source = io::open_source(path);
    if (!source) {
        if (io::kind_of_file(path) == io::FileKind::Map)
            return for_flow ? imports_.read_template_map(path) : imports_.read_map(path);
        const io::LibraryKind* kind = io::library_kind_of_file(path);
        const Result<LibrarySource> parts = kind ? io::find_library(*kind, io::path_text(path), {}) : source.error();
        if (!parts) return [this, cause = parts.error()] { messages_.fail(cause); };
        return [this, path, kind, parts = *parts] {
            settings_.remember(path);
            use_library(*kind, parts, io::path_text(path.filename()));
        };
    }
    progress.share = 0.5F;
    const std::optional<io::Json> hash = source->level ? source->level->find("hash") : std::nullopt;
    Context context{.cancelled = [&] { return progress.cancelled.load(); }};
    const bool differs = hash && hash->text() != hash_text(generate(source->preset, context)->report().hash);
    // Save must never write a preset over an exported level.
    return [this, path, preset = source->preset, is_preset = !source->level, differs] {
        settings_.remember(path);
        if (is_preset) settings_.remember_preset(path, preset);
        open(preset, is_preset ? settings_.recent.front() : io::Path());
        if (differs)
            messages_.notify("Opened the level's preset, but it makes a level with another hash than the file's.",
                             true);
    };
}

void DocumentFiles::open_file(const io::Path& path) {
    questions_.when_free([this, path] {
        const bool for_flow = workspaces_.active().uses_templates();
        tasks_.start("Opening " + io::path_text(path.filename()),
                     [this, path, for_flow](Progress& progress) -> Tasks::Ending {
                         return [this, ending = read_file(path, for_flow, progress)] { questions_.when_free(ending); };
                     });
    });
}

void DocumentFiles::open_share_code(std::string_view words) {
    if (words.empty()) {
        messages_.fail(
            {"The clipboard has no text that can be read. Copy the share code again, or save it in a file "
             "whose name ends in .code, and open that."});
        return;
    }
    const Result<Preset> preset = io::read_share_code(words);
    if (!preset) {
        messages_.fail({title_of(preset.error().message) + "."});
        return;
    }
    open(*preset);
    if (const std::optional<Problem> warning = io::share_code_warning(*preset))
        messages_.notify(warning->sentences(), true);
}

std::optional<std::string> DocumentFiles::share_code() {
    const Preset& preset = workspaces_.active().document.preset();
    const Result<std::string> code = io::share_code(preset);
    if (!code) {
        messages_.fail({title_of(code.error().message) + "."});
        return std::nullopt;
    }
    const std::optional<Problem> warning = io::share_code_warning(preset);
    messages_.notify(
        text("Copied a share code of {} characters{}. Pasted into Stagesmith, it opens this level.{}",
             grouped(count_of(*code)), code->size() > longest_chat_line ? ", which is more than some chats take" : "",
             warning ? " " + warning->sentences() : ""),
        warning.has_value());
    return *code;
}

void DocumentFiles::open_upgrade() {
    Workspace& target = workspaces_.active();
    const Result<Upgrade> upgraded = upgrade(target.document.preset());
    if (!upgraded) {
        messages_.fail(upgraded.error());
        return;
    }
    // The copy has every unsaved change, so nothing is lost and nothing need be asked.
    target.replace(target.document.upgraded_copy(upgraded->preset));
    Information told{
        text("This is an unsaved copy for version {}", upgraded->preset.generator->version),
        {"The old file is as it was, and the values that you had changed are kept. Seeds may give other levels."}};
    for (const Upgrade::Change& change : upgraded->changes)
        told.paragraphs.push_back(
            text("•  “{}” {}.", change.label, with_labels(change, *upgraded->preset.generator).what));
    told.paragraphs.push_back(text(
        "Compare, in the seed lab, shows which seeds change or newly fail.{}",
        upgraded->preset.favourites.empty() ? "" : " The lab also marks the starred seeds whose levels have changed."));
    messages_.information = std::move(told);
}

void DocumentFiles::use_library(const io::LibraryKind& kind, LibrarySource parts, std::string name) {
    Workspace& target = workspaces_.of(kind);
    const bool asks = target.document.library_dirty();
    questions_.confirm_loss_if(asks, target,
                               [this, &target, &kind, asks, parts = std::move(parts), name = std::move(name)] {
                                   workspaces_.activate(target);
                                   workspaces_.page = PageId::Library;
                                   // While the question was open, its answer or someone else may have written the file.
                                   const Result<LibrarySource> fresh =
                                       asks && !parts.file.empty() ? io::find_library(kind, parts.file, {}) : parts;
                                   if (fresh) target.document.use_library(*fresh, name);
                                   if (!fresh) messages_.fail(fresh.error());
                               });
}

void DocumentFiles::compare_with_file(const io::Path& path) {
    tasks_.start("Opening " + io::path_text(path.filename()),
                 [this, path, target = &workspaces_.active()](Progress& /*progress*/) -> Tasks::Ending {
                     const Result<io::Source> source = io::open_source(path);
                     if (!source) return [this, cause = source.error()] { messages_.fail(cause); };
                     return [target, other = source->preset] { target->lab.compared_with = other; };
                 });
}

bool DocumentFiles::save_as(const io::Path& path) {
    Document& document = workspaces_.active().document;
    const std::string library = document.library_dirty() ? document.preset().rooms.file : "";
    // The Preset list would otherwise have two of one name.
    const std::string stem = io::path_text(path.stem());
    const bool is_renamed = document.path() != path && has_built_in_name(document.preset()) &&
                            stem != io::file_stem(document.preset().name);
    const Status saved = document.save_as(path, is_renamed ? title_of(stem) : document.preset().name);
    if (!saved) {
        messages_.fail(saved.error());
        return false;
    }
    settings_.remember(path);
    settings_.remember_preset(path, document.preset());
    messages_.notify(text("Saved {}{}{}", io::path_text(path), library.empty() ? "" : " and ", library));
    return true;
}

void DocumentFiles::save_library_as(const io::Path& path) {
    const bool is_its_own = io::same_file(path, io::path_of(workspaces_.active().document.preset().rooms.file));
    Status saved = is_its_own ? Done{} : workspaces_.check_not_open(path);
    if (saved) saved = workspaces_.active().document.save_library_as(path);
    if (!saved) {
        messages_.fail(saved.error());
        return;
    }
    settings_.remember(path);
    const bool must_save = workspaces_.active().document.dirty();
    messages_.notify(
        text("Saved {}{}", io::path_text(path), must_save ? ". Save the preset too, so that it uses this file." : ""));
}

}  // namespace stagesmith::editor
