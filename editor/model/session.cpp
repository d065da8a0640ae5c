#include "model/session.hpp"

#include <stagesmith/io/file_kind.hpp>
#include <stagesmith/io/library_file.hpp>

namespace stagesmith::editor {
namespace {

constexpr double notice_seconds = 6;

io::Path inside(const io::Path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

Preset first_preset(const Generator& generator) {
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
        if (built_in.preset.generator == &generator) return built_in.preset;
    }
    return io::default_preset(generator);
}

/// Fills in the input's level and trace.
Result<io::ExportFiles> encode(io::ExportInput input, const io::ExportFormat& format, Progress& progress) {
    const Preset& preset = input.preset;
    const auto trace = format.needs == io::ExportFormat::Needs::Trace ? std::make_shared<Trace>() : nullptr;
    // Generating counts as the first half of the work, and encoding as the rest.
    const auto stage_share = 0.5F / static_cast<float>(preset.generator->stages.size());
    Context context{trace.get(), [&] { return progress.cancelled.load(); },
                    [&](int stage) { progress.share = static_cast<float>(stage) * stage_share; }};
    const std::unique_ptr<Level> level = generate(preset, context);
    if (const Problem* problem = level->report().first_error())
        return Error{"Nothing was exported. " + problem->sentences()};
    input.level = level.get();
    input.trace = trace;
    return format.encode(input);
}

}  // namespace

Session::Session(const io::Path& data_folder, const Wake& wake)
    : settings(Settings::load(inside(data_folder, "settings.json"))),
      orphans(claim_orphans(inside(data_folder, "recovery"))),
      tasks(wake, [this](const Error& cause) { error = cause; }),
      settings_file_(inside(data_folder, "settings.json")),
      kept_settings_(settings),
      autosave_(inside(data_folder, "recovery"), wake),
      watch_(wake) {
    for (const Generator* generator : generators()) {
        if (*newest_generator(generator->key) == generator)
            workspaces_.push_back(std::make_unique<Workspace>(Document(first_preset(*generator)), wake));
    }
}

void Session::update(double seconds) {
    if (notice) notice->seconds_left -= seconds;
    if (notice && notice->seconds_left <= 0) notice.reset();
    tasks.update(seconds);
    while (!held_back_.empty() && !is_asking()) {
        const std::function<void()> change = std::move(held_back_.front());
        held_back_.pop_front();
        change();
    }
    workspace().update(seconds);
    if (workspace().take_out_of_memory())
        error = Error{
            "There is not enough memory to make a level this large. The picture is of the last one. Undo the change, "
            "or make the level smaller."};
    if (workspace().lab.error) error = std::exchange(workspace().lab.error, std::nullopt);
    // While it waits for exports, one that fails calls off the closing, and so does an edit that nobody was asked
    // about.
    if (!closing_with_.empty() && (error || closing_with_ != open_presets())) closing_with_.clear();
    closed = !closing_with_.empty() && tasks.idle();
    follow_files();
    keep_drafts();
}

std::vector<Preset> Session::open_presets() const {
    std::vector<Preset> presets;
    presets.reserve(workspaces_.size());
    for (const auto& workspace : workspaces_) presets.push_back(workspace->document.preset());
    return presets;
}

std::vector<io::Path> Session::files_in_use() const {
    std::vector<io::Path> files;
    for (const auto& workspace : workspaces_) {
        for (io::Path& file : io::files_used_by(workspace->document.preset())) files.push_back(std::move(file));
        files.push_back(workspace->document.path());
    }
    return files;
}

Workspace& Session::workspace_of(const Generator& generator) {
    return **std::find_if(workspaces_.begin(), workspaces_.end(),
                          [&](const auto& workspace) { return workspace->generator().key == generator.key; });
}

void Session::activate(const Workspace& workspace) {
    document().end_gesture();
    for (active_ = 0; workspaces_[active_].get() != &workspace;) ++active_;
}

void Session::guard(Workspace& workspace, std::function<void()> proceed) {
    if (!workspace.document.dirty()) {
        proceed();
        return;
    }
    activate(workspace);
    pending_loss = PendingLoss{&workspace, std::move(proceed)};
}

void Session::open(Preset preset, io::Path path) {
    Workspace& target = workspace_of(*preset.generator);
    guard(target, [this, &target, asked = target.document.dirty(), preset = std::move(preset), path = std::move(path)] {
        activate(target);
        // While the question was open, its answer or someone else may have written the file or its library.
        const Result<io::Source> fresh = asked && !path.empty() ? io::open_source(path) : io::Source{preset};
        if (fresh && fresh->preset.generator->key == preset.generator->key) {
            target.replace(Document(fresh->preset, fresh->level ? io::Path() : path));
        } else {
            open_file(path);
        }
    });
}

Tasks::Ending Session::read_file(const io::Path& path, Progress& progress) {
    Result<io::Source> source = io::open_source(path);
    if (!source) {
        const io::FileKind kind = io::kind_of_file(path);
        if (kind == io::FileKind::Map) return read_map(path);
        const Result<RoomSource> rooms =
            kind == io::FileKind::RoomLibrary ? io::find_library(io::path_text(path), {}) : source.error();
        if (!rooms) return [this, cause = rooms.error()] { error = cause; };
        return [this, path, rooms = *rooms] {
            settings.remember(path);
            use_library(rooms, io::path_text(path.filename()));
        };
    }
    progress.share = 0.5F;
    const std::optional<io::Json> hash = source->level ? source->level->find("hash") : std::nullopt;
    Context context{.cancelled = [&] { return progress.cancelled.load(); }};
    const bool differs = hash && hash->text() != hash_text(generate(source->preset, context)->report().hash);
    // Save must never write a preset over an exported level.
    return [this, path, preset = source->preset, is_preset = !source->level, differs] {
        settings.remember(path);
        open(preset, is_preset ? settings.recent.front() : io::Path());
        if (differs) notify("Opened the level's preset, but it makes a level with another hash than the file's.", true);
    };
}

void Session::open_file(const io::Path& path) {
    when_free([this, path] {
        tasks.start("Opening " + io::path_text(path.filename()), [this, path](Progress& progress) -> Tasks::Ending {
            return [this, ending = read_file(path, progress)] { when_free(ending); };
        });
    });
}

Status Session::check_not_open(const io::Path& path) const {
    for (const auto& workspace : workspaces_) {
        const Document& open = workspace->document;
        if (io::same_file(path, open.path()) || io::same_file(path, io::path_of(open.preset().rooms.file))) {
            return Error{"this file is open for editing; choose another name"}.at(io::path_text(path));
        }
    }
    return Done{};
}

bool Session::save_as(const io::Path& path) {
    const std::string library = document().library_dirty() ? document().preset().rooms.file : "";
    const Status saved = document().save_as(path);
    if (!saved) {
        error = saved.error();
        return false;
    }
    settings.remember(path);
    notify(text("Saved {}{}{}", io::path_text(path), library.empty() ? "" : " and ", library));
    return true;
}

void Session::write_in_background(const io::Path& path, std::function<Result<std::string>(Progress&)> make_bytes) {
    export_in_background(path, [make_bytes = std::move(make_bytes)](Progress& progress) -> Result<io::ExportFiles> {
        Result<std::string> bytes = make_bytes(progress);
        if (!bytes) return bytes.error();
        return io::ExportFiles{{"", std::move(*bytes)}};
    });
}

void Session::export_in_background(const io::Path& path, std::function<Result<io::ExportFiles>(Progress&)> make_files) {
    if (const Status free = check_not_open(path); !free) {
        error = free.error();
        return;
    }
    tasks.start(
        "Exporting " + io::path_text(path.filename()),
        [this, path, in_use = files_in_use(), make_files = std::move(make_files)](Progress& progress) -> Tasks::Ending {
            const Result<io::ExportFiles> files = make_files(progress);
            if (progress.cancelled) return {};
            const Status saved = files ? io::save_export(path, *files, in_use) : files.error();
            if (!saved) return [this, cause = saved.error()] { error = cause; };
            return [this, path, more = files->size() - 1, old = io::find_old_maps(path, *files)] {
                notify(
                    text("Exported to {}{}{}", io::path_text(path),
                         more > 0 ? text(", with {} file{s} beside it", more) : "", old ? ". " + old->sentences() : ""),
                    old.has_value());
            };
        });
}

void Session::export_to(const io::Path& path, const io::ExportFormat& format, const view::PictureOptions& picture,
                        const io::EngineOptions& engine) {
    Preset preset = document().preset();
    io::move_to_folder(preset, path.parent_path());
    export_in_background(path, [&format, picture, engine, preset = std::move(preset),
                                stem = io::path_text(path.stem())](Progress& progress) {
        return encode({preset, nullptr, nullptr, picture, engine, stem}, format, progress);
    });
}

void Session::use_tileset(const io::Path& path, int table, int row, int column) {
    const auto tileset = io::TilesetShelf().find(io::path_text(path), {});
    if (!tileset) {
        error = tileset.error();
        return;
    }
    Preset changed = document().preset();
    changed.params[table].rows[row][column].text = io::path_from(io::path_of(changed.folder), path);
    document().edit("Tileset", std::move(changed));
    const view::Scene* scene = workspace().scene();
    for (const Plane& plane : scene ? scene->trace().planes() : std::span<const Plane>()) {
        if (plane.kind == Plane::Kind::Tiles) workspace().layers |= layer_set(plane.layer);
    }
}

void Session::close(std::size_t from_workspace) {
    if (from_workspace == workspaces_.size()) {
        closing_with_ = open_presets();
    } else {
        guard(*workspaces_[from_workspace], [this, from_workspace] { close(from_workspace + 1); });
    }
}

void Session::notify(std::string message, bool is_error) {
    notice = Notice{std::move(message), is_error, is_error ? 2 * notice_seconds : notice_seconds};
}

std::string Session::title() {
    const Document& open = document();
    return text("{}{} – Stagesmith", open.path().empty() ? open.preset().name : io::path_text(open.path().filename()),
                open.dirty() ? " •" : "");
}

void Session::keep_settings() {
    if (settings == kept_settings_ || settings_file_.empty()) return;
    kept_settings_ = settings;
    if (const Status saved = settings.save(settings_file_); !saved)
        notify("The editor's settings were not kept. " + saved.error().message, true);
}

}  // namespace stagesmith::editor
