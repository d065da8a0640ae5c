#include "model/session.hpp"

namespace stagesmith::editor {
namespace {

constexpr double notice_seconds = 6;

Preset first_preset(const Generator& generator) {
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
        if (built_in.preset.generator == &generator) return built_in.preset;
    }
    return generator.default_preset();
}

Result<std::string> encode(const Preset& preset, const io::ExportFormat& format, const view::PictureOptions& picture,
                           Progress& progress) {
    const auto trace = format.needs == io::ExportFormat::Needs::Trace ? std::make_shared<Trace>() : nullptr;
    // Generating counts as the first half of the work, and encoding as the rest.
    const auto stage_share = 0.5F / static_cast<float>(preset.generator->stages.size());
    Context context{trace.get(), [&] { return progress.cancelled.load(); },
                    [&](int stage) { progress.share = static_cast<float>(stage) * stage_share; }};
    const std::unique_ptr<Level> level = generate(preset, context);
    if (const Problem* problem = level->report().first_error())
        return Error{"Nothing was exported. " + problem->sentences()};
    return format.encode({preset, level.get(), trace, picture});
}

}  // namespace

Session::Session(io::Path settings_file, const Wake& wake)
    : settings(Settings::load(settings_file)),
      tasks(wake, [this](const Error& cause) { error = cause; }),
      settings_file_(std::move(settings_file)),
      kept_settings_(settings) {
    for (const Generator* generator : generators()) {
        if (*newest_generator(generator->key) == generator)
            workspaces_.push_back(std::make_unique<Workspace>(Document(first_preset(*generator)), wake));
    }
}

void Session::update(double seconds) {
    if (notice && (notice->seconds_left -= seconds) <= 0) notice.reset();
    tasks.update(seconds);
    workspace().update(seconds);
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
    Workspace& target = **std::find_if(workspaces_.begin(), workspaces_.end(), [&](const auto& workspace) {
        return workspace->generator().key == preset.generator->key;
    });
    guard(target, [this, &target, opened = Document(std::move(preset), std::move(path))] {
        activate(target);
        target.replace(opened);
    });
}

void Session::open_source(const io::Source& source, const io::Path& path) {
    settings.remember(path);
    // Save must never write a preset over an exported level.
    open(source.preset, source.kind == io::Source::Kind::PresetFile ? settings.recent.front() : io::Path());
}

void Session::open_file(const io::Path& path) {
    tasks.start("Opening " + io::path_text(path.filename()), [this, path](Progress& progress) -> Tasks::Ending {
        Result<io::Source> source = io::open_source(path);
        if (!source) return [this, cause = source.error()] { error = cause; };
        progress.share = 0.5F;
        const std::optional<std::string> difference =
            source->level ? io::verify_level(source->preset, *source->level) : std::nullopt;
        source->level.reset();
        return [this, path, opened = std::move(*source), difference] {
            open_source(opened, path);
            if (difference)
                notify("Opened the level's preset, but the file differs from what that makes: " + *difference, true);
        };
    });
}

bool Session::save_as(const io::Path& path) {
    const Status saved = document().save_as(path);
    if (!saved) {
        error = saved.error();
        return false;
    }
    settings.remember(path);
    notify("Saved " + io::path_text(path));
    return true;
}

void Session::export_to(const io::Path& path, const io::ExportFormat& format, const view::PictureOptions& picture) {
    tasks.start("Exporting " + io::path_text(path.filename()),
                [this, path, &format, picture, preset = document().preset()](Progress& progress) -> Tasks::Ending {
                    const Result<std::string> bytes = encode(preset, format, picture, progress);
                    if (progress.cancelled) return {};
                    progress.share = 0.9F;
                    const Status saved = bytes ? io::save_file(path, *bytes) : bytes.error();
                    if (!saved) return [this, cause = saved.error()] { error = cause; };
                    return [this, path] {
                        settings.remember(path);
                        notify("Exported to " + io::path_text(path));
                    };
                });
}

void Session::close(std::size_t from_workspace) {
    if (from_workspace == workspaces_.size()) {
        closed = true;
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
