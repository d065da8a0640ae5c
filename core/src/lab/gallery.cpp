#include <stagesmith/io/level_exporter.hpp>
#include <stagesmith/io/png.hpp>
#include <stagesmith/lab/gallery.hpp>
#include <stagesmith/view/raster.hpp>

namespace stagesmith::lab {
namespace {

// Pixels.
constexpr Point sheet_picture{400, 300};
constexpr std::int32_t sheet_margin = 12;
constexpr std::int32_t sheet_caption = 28;

}  // namespace

Thumbnail thumbnail(const Generator& generator, const Recipe& recipe, Seed seed, Point size,
                    const std::function<bool()>& cancelled) {
    const auto trace = std::make_shared<Trace>();
    Context context{trace.get(), cancelled};
    Thumbnail made{{size.x, size.y, view::palette::canvas}, recipe(seed, context)->report()};
    if (trace->bounds().empty()) return made;
    view::View view;
    view.layers = generator.default_layers();
    view.scale = 0.6F;
    view.labels = false;
    view.thin_out = true;
    view.camera.set_viewport({{}, {static_cast<float>(size.x), static_cast<float>(size.y)}});
    view.camera.fit(trace->bounds(), 3);
    view::Raster raster(made.image, 1);
    view::paint_scene(view::Scene(trace), view, raster);
    return made;
}

Result<std::string> contact_sheet(const Preset& preset, std::span<const Seed> seeds, const Batch& watch) {
    if (seeds.empty()) return Error{"there is no seed to put on a contact sheet"};
    const std::int32_t count = std::min(count_of(seeds), most_on_a_sheet);
    const auto columns = static_cast<std::int32_t>(square_root(count - 1) + 1);
    const Point pitch = sheet_picture + Point{sheet_margin, sheet_caption};
    view::Image sheet(columns * pitch.x + sheet_margin, (count + columns - 1) / columns * pitch.y + sheet_margin,
                      view::palette::panel);
    view::Raster raster(sheet, 1.25F);
    const Recipe recipe = prepare(preset, watch.cancelled);
    for (std::int32_t i = 0; i < count && !watch.is_cancelled(); ++i) {
        const Point corner{sheet_margin + i % columns * pitch.x, sheet_margin + i / columns * pitch.y};
        const view::Box box = view::Box::at({static_cast<float>(corner.x), static_cast<float>(corner.y)},
                                            {sheet_picture.x, sheet_picture.y});
        raster.image(thumbnail(*preset.generator, recipe, seeds[i], sheet_picture, watch.cancelled).image, box);
        raster.text({box.min.x, box.max.y + 3}, text("Seed {}", seeds[i]), view::palette::text);
        if (watch.on_progress) watch.on_progress(i + 1);
    }
    return io::encode_png(sheet);
}

Result<std::int32_t> export_levels(const Preset& preset, std::span<const Seed> seeds, const io::Path& folder,
                                   const Batch& watch, std::span<const io::Path> in_use) {
    const auto name_for = [stem = io::file_stem(preset.name)](Seed seed) {
        return io::path_of(text("{}-{}.json", stem, seed));
    };
    std::vector<io::Path> kept = io::files_used_by(preset);
    kept.insert(kept.end(), in_use.begin(), in_use.end());
    for (const Seed seed : seeds) {
        if (const Status free = io::check_not_in_use(folder / name_for(seed), kept); !free) return free.error();
    }
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return Error{"cannot make the folder: " + error.message()}.at(io::path_text(folder));
    io::LevelExporter exporter(preset, folder, {}, {.cancelled = watch.cancelled});
    std::int32_t written = 0;
    for (std::int32_t i = 0; i < count_of(seeds) && !watch.is_cancelled(); ++i) {
        const io::ExportResult result = exporter.export_seed(seeds[i], name_for(seeds[i]));
        if (result.error) return *result.error;
        if (watch.on_progress) watch.on_progress(i + 1);
        written += result.files.empty() ? 0 : 1;
    }
    return written;
}

}  // namespace stagesmith::lab
