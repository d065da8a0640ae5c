#include <stagesmith/io/level_exporter.hpp>
#include <stagesmith/io/share_code.hpp>
#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io {

LevelExporter::LevelExporter(Preset preset, std::optional<Path> folder, ExportOptions options, Context context)
    : preset_(std::move(preset)),
      folder_(std::move(folder)),
      options_(std::move(options)),
      context_(std::move(context)) {
    if (folder_) move_to_folder(preset_, *folder_);
    recipe_ = prepare(preset_, context_.cancelled);
}

ExportResult LevelExporter::export_seed(Seed seed, const Path& name) {
    preset_.seed = seed;
    const auto trace = options_.format->needs == ExportFormat::Needs::Trace ? std::make_shared<Trace>() : nullptr;
    context_.trace = trace.get();
    const std::unique_ptr<Level> level = recipe_(seed, context_);
    ExportResult result{level->report()};
    if (!result.report.passed() && !options_.keeps_failed) return result;

    const ExportInput input{
        preset_, level.get(), trace, options_.picture, options_.engine, path_text(name.stem()), context_.cancelled};
    Result<ExportFiles> files = options_.format->encode(input);
    if (input.is_cancelled()) return result;
    if (!files) {
        result.error = files.error();
        return result;
    }
    result.files = std::move(*files);
    if (options_.format->key == "code") result.warning = share_code_warning(preset_);
    if (!folder_) return result;
    if (const Status saved = save_export(*folder_ / name, result.files, options_.in_use); !saved) {
        result.error = saved.error();
    } else if (!result.warning) {
        result.warning = find_old_maps(*folder_ / name, result.files);
    }
    return result;
}

}  // namespace stagesmith::io
