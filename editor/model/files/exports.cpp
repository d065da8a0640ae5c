#include "model/files/exports.hpp"

#include <stagesmith/lab/gallery.hpp>
#include <stagesmith/lab/reports.hpp>
#include "model/document/message_labels.hpp"

namespace stagesmith::editor {

void Exports::start(const io::Path& path, Tasks::Work work) {
    if (const Status free = workspaces_.check_not_open(path); !free) {
        messages_.fail(free.error());
        return;
    }
    tasks_.start("Exporting " + io::path_text(path.filename()), std::move(work));
}

void Exports::export_to(const io::Path& path, const io::ExportFormat& format, const view::PictureOptions& picture,
                        const io::EngineOptions& engine) {
    const io::ExportOptions options{&format, picture, engine, false, workspaces_.files_in_use()};
    start(path,
          [this, path, options, preset = workspaces_.active().document.preset()](Progress& progress) -> Tasks::Ending {
              // Generating counts as the first half of the work, and encoding as the rest.
              const auto stage_share = 0.5F / static_cast<float>(preset.generator->stages.size());
              const Context context{nullptr, [&] { return progress.cancelled.load(); },
                                    [&](int stage) { progress.share = static_cast<float>(stage) * stage_share; }};
              io::ExportResult result = io::LevelExporter(preset, path.parent_path(), options, context)
                                            .export_seed(preset.seed, path.filename());
              if (const Problem* problem = result.report.first_error())
                  result.error = Error{"Nothing was exported. " + with_labels(*problem, *preset.generator).sentences()};
              if (result.error) return [this, cause = *result.error] { messages_.fail(cause); };
              return [this, path, more = count_of(result.files) - 1, warning = result.warning] {
                  messages_.notify(text("Exported to {}{}{}", io::path_text(path),
                                        more > 0 ? text(", with {} file{s} beside it", more) : "",
                                        warning ? ". " + warning->sentences() : ""),
                                   warning.has_value());
              };
          });
}

void Exports::write_in_background(const io::Path& path, std::function<Result<std::string>(Progress&)> make_bytes) {
    start(path,
          [this, path, in_use = workspaces_.files_in_use(),
           make_bytes = std::move(make_bytes)](Progress& progress) -> Tasks::Ending {
              Result<std::string> bytes = make_bytes(progress);
              if (progress.cancelled) return {};
              io::ExportFiles files(1);
              if (bytes) files.front().bytes = std::move(*bytes);
              const Status saved = bytes ? io::save_export(path, files, in_use) : bytes.error();
              if (!saved) return [this, cause = saved.error()] { messages_.fail(cause); };
              return [this, path] { messages_.notify("Exported to " + io::path_text(path)); };
          });
}

void Exports::export_sheet(const io::Path& path, Preset preset, std::vector<Seed> seeds) {
    write_in_background(path, [preset = std::move(preset), seeds = std::move(seeds)](Progress& progress) {
        return lab::contact_sheet(preset, seeds,
                                  watched({.count = std::min(count_of(seeds), lab::most_on_a_sheet)}, progress));
    });
}

void Exports::export_report(const io::Path& path, Preset preset, lab::Batch batch) {
    write_in_background(path,
                        [extension = io::extension_of(path), preset = std::move(preset),
                         batch = std::move(batch)](Progress& progress) -> Result<std::string> {
                            std::string csv = lab::csv_header(*preset.generator);
                            const lab::Batch tied = watched(batch, progress);
                            const lab::Summary summary = lab::check(preset, tied, [&](const lab::Sample& sample) {
                                if (extension == ".csv") csv += lab::csv_row(*preset.generator, sample);
                            });
                            if (extension == ".csv") return csv;
                            return extension == ".xml"
                                       ? lab::summary_junit(preset, summary)
                                       : lab::summary_json(preset, summary,
                                                           lab::changed_favourites(preset, tied.cancelled));
                        });
}

void Exports::export_levels(const io::Path& folder, Preset preset, std::vector<Seed> seeds) {
    tasks_.start("Exporting levels",
                 [this, folder, preset = std::move(preset), seeds = std::move(seeds),
                  in_use = workspaces_.files_in_use()](Progress& progress) -> Tasks::Ending {
                     const Result<std::int32_t> written = lab::export_levels(
                         preset, seeds, folder, watched({.count = count_of(seeds)}, progress), in_use);
                     if (!written) return [this, cause = written.error()] { messages_.fail(cause); };
                     return [this, folder, count = *written, failed = count_of(seeds) - *written] {
                         messages_.notify(text("Exported {} level{s} to {}{}", grouped(count), io::path_text(folder),
                                               failed > 0 ? text(", and left out {} that fail", grouped(failed)) : ""));
                     };
                 });
}

}  // namespace stagesmith::editor
