// Makes a run from a preset file and walks through it, with only the nearby rooms' assets loaded.
#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/preset_file.hpp>
#include <stagesmith/run.hpp>

#include <iostream>
#include <set>

namespace {

using namespace stagesmith;
using AssetKeys = std::set<std::string>;

/// Where a game calls its engine. Rooms can share an asset, so it goes by key and not by room.
class Assets {
public:
    void keep_only(AssetKeys wanted) {
        for (const std::string& key : loaded_) {
            if (!wanted.contains(key)) std::cout << "unload " << key << '\n';
        }
        for (const std::string& key : wanted) {
            if (!loaded_.contains(key)) std::cout << "load " << key << '\n';
        }
        loaded_ = std::move(wanted);
    }

private:
    AssetKeys loaded_;
};

/// For the player's room and the two that can be seen from it.
AssetKeys keys_around(const run::Run& run, const run::RunLevel& level, std::size_t position) {
    AssetKeys keys;
    for (std::size_t i = position == 0 ? 0 : position - 1; i <= position + 1 && i < level.rooms.size(); ++i)
        keys.insert(run.prototype_of(level.rooms[i]).asset_key);
    return keys;
}

/// Where a game makes its actors, and the colliders that are no plain boxes. Places are in the level.
void populate(const Prototype& prototype, Point origin) {
    const auto pair = [](Point point) { return text("{} {}", Decimal{point.x}, Decimal{point.y}); };
    for (const Marker& marker : prototype.markers) {
        const std::string& prefab = marker.class_name.empty() ? key_of(marker.type) : marker.class_name;
        std::cout << text("spawn {} {}\n", prefab, pair(origin + marker.place()));
    }
    for (const Platform& platform : prototype.platforms) {
        const std::string corner = pair(origin + platform.area().origin());
        if (platform.is_slope())
            std::cout << text("{} {} {}\n", key_of(platform.kind), corner, pair({platform.width, platform.height}));
        if (platform.kind == PlatformKind::Spring)
            std::cout << text("spring {} {}\n", corner, Decimal{platform.launch});
        if (platform.moves()) std::cout << text("move {} {}\n", corner, pair(platform.travel()));
    }
}

void walk(const run::Run& run) {
    Assets assets;
    for (const run::RunLevel& level : run.levels) {
        for (std::size_t position = 0; position < level.rooms.size(); ++position) {
            assets.keep_only(keys_around(run, level, position));
            const run::Room& room = level.rooms[position];
            std::cout << text("enter {} {} {}\n", run.prototype_of(room).asset_key, Decimal{room.origin.x},
                              Decimal{room.origin.y});
            populate(run.prototype_of(room), room.origin);
        }
    }
    assets.keep_only({});
}

int refuse(const std::string& message) {
    std::cerr << message << '\n';
    return 2;
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 3) return refuse("Usage: example-walk-run PRESET SEED");

    // For text that is already in memory, call io::read_source().
    const Result<io::Source> source = io::open_source(io::path_of(arguments[1]));
    if (!source) return refuse(source.error().message);
    const Preset& preset = source->preset;
    if (preset.generator != &run::generator()) return refuse("This preset is not for a run.");
    const auto params = from_values<run::Params>(preset.generator->params, preset.params);

    // Checking the rooms is the costly part, so a game does it once and keeps the result for every seed.
    const auto library = std::make_shared<const run::CheckedLibrary>(run::check_library(params, preset.rooms.library));

    Context context;
    const Generated<run::Run> made = run::generate(params, library, parse_seed(arguments[2]).seed, context);
    for (const Problem& problem : made.report.problems) std::cerr << problem.sentences() << '\n';
    if (!made.report.passed()) return 1;
    walk(made.content);
}
