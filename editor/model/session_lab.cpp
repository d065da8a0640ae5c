// The seed lab's files.
#include "model/session.hpp"

#include <stagesmith/lab/reports.hpp>

namespace stagesmith::editor {

void Session::export_sheet(const io::Path& path, Preset preset, std::vector<Seed> seeds) {
    write_in_background(path, [preset = std::move(preset), seeds = std::move(seeds)](Progress& progress) {
        return lab::contact_sheet(preset, seeds,
                                  watched({.count = std::min(count_of(seeds), lab::most_on_a_sheet)}, progress));
    });
}

void Session::export_report(const io::Path& path, Preset preset, lab::Batch batch) {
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

void Session::export_levels(const io::Path& folder, Preset preset, std::vector<Seed> seeds) {
    tasks.start("Exporting levels",
                [this, folder, preset = std::move(preset), seeds = std::move(seeds),
                 in_use = files_in_use()](Progress& progress) -> Tasks::Ending {
                    const Result<std::int32_t> written = lab::export_levels(
                        preset, seeds, folder, watched({.count = count_of(seeds)}, progress), in_use);
                    if (!written) return [this, cause = written.error()] { error = cause; };
                    return [this, folder, count = *written, failed = count_of(seeds) - *written] {
                        notify(text("Exported {} level{s} to {}{}", grouped(count), io::path_text(folder),
                                    failed > 0 ? text(", and left out {} that fail", grouped(failed)) : ""));
                    };
                });
}

void Session::compare_with_file(const io::Path& path) {
    tasks.start("Opening " + io::path_text(path.filename()),
                [this, path, target = &workspace()](Progress& /*progress*/) -> Tasks::Ending {
                    const Result<io::Source> source = io::open_source(path);
                    if (!source) return [this, cause = source.error()] { error = cause; };
                    return [target, other = source->preset] {
                        target->lab.start_compare(other, target->document.preset());
                    };
                });
}

}  // namespace stagesmith::editor
