#include "params/spec_builder.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/params/room_library.hpp>

namespace stagesmith {
namespace {

constexpr Limits any_length{-4 * largest_room_side, 4 * largest_room_side};
constexpr Scale position{any_length, {0, 40 * one}};
constexpr Scale size{any_length, {one / 4, 40 * one}};

template <class Enum>
const std::string& choice_key(Specs specs, std::string_view field, Enum value) {
    return specs[find_key(specs, field)].choices[static_cast<std::size_t>(value)].key;
}

std::vector<ParamSpec> make_prototype_specs() {
    SpecBuilder specs;
    specs.text(member<&Prototype::id>, {"id", "Id", "The room's name in files. No two rooms share one."});
    specs.text(member<&Prototype::label>, {"label", "Display name", "Its name for people."}, {0, 200});
    specs.text(member<&Prototype::world>,
               {"world", "World", "The world that it belongs to. A new name makes a new world."});
    specs.choice(member<&Prototype::type>, {"type", "Type", "The part that it plays in a level."},
                 choices_of({"start", "combat", "elite", "reward", "shop", "rest", "boss"}));
    specs.choice(member<&Prototype::shape>, {"shape", "Shape", "Its outline, as a tag for the game."},
                 choices_of({"horizontal", "platform", "l_shape", "t_shape", "vertical"}));
    specs.decimal(member<&Prototype::width>, {"width", "Width", "From wall to wall."},
                  {any_length, {6 * one, 60 * one}, "units"});
    specs.decimal(member<&Prototype::height>, {"height", "Height", "From its base to its top."},
                  {any_length, {4 * one, 40 * one}, "units"});
    const Scale index{{0, 1'000'000}, {1, 16}};
    specs.count(member<&Prototype::min_index>,
                {"min_index", "Earliest position", "The earliest place in a level that it may take."}, index);
    specs.count(member<&Prototype::max_index>,
                {"max_index", "Latest position", "The latest place in a level that it may take."}, index);
    specs.decimal(member<&Prototype::weight>,
                  {"weight", "Weight", "How often it is picked, beside others that fit. At 0, never."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.text(member<&Prototype::asset_key>, {"asset_key", "Asset key", "What the game loads it by."}, {0, 400});
    return specs.finish(Prototype{});
}

std::vector<ParamSpec> make_platform_specs() {
    SpecBuilder specs;
    specs.decimal(member<&Platform::x>, {"x", "X", "Its left edge."}, position);
    specs.decimal(member<&Platform::y>, {"y", "Y", "Its bottom edge; y runs up."}, position);
    specs.decimal(member<&Platform::width>, {"width", "Width", "From its left edge to its right."}, size);
    specs.decimal(member<&Platform::height>, {"height", "Height", "From its bottom edge to its top."}, size);
    specs.choice(member<&Platform::kind>,
                 {"kind", "Kind",
                  "Solids block and bear weight. One-way platforms pass from below. Ladders climb. Hazards must not "
                  "be entered. Slopes rise or fall from left to right. Springs throw the hero up."},
                 choices_of({"solid", "one_way", "ladder", "hazard", "slope_up", "slope_down", "spring"}));
    specs.decimal(member<&Platform::launch>, {"launch", "Launch height", "How high the spring throws the hero."},
                  {{10, largest_room_side}, {one, 12 * one}, "units"});
    constexpr auto spring = static_cast<std::int32_t>(PlatformKind::Spring);
    specs.only_with("kind", {spring, spring});
    constexpr Scale travel{any_length, {-12 * one, 12 * one}, "units"};
    constexpr Limits moving_kinds{static_cast<int>(PlatformKind::Solid), static_cast<int>(PlatformKind::OneWay)};
    specs.decimal(member<&Platform::travel_x>,
                  {"travel_x", "Travel right", "How far the platform goes to the right, and comes back."}, travel);
    specs.only_with("kind", moving_kinds);
    specs.decimal(member<&Platform::travel_y>,
                  {"travel_y", "Travel up", "How far the platform goes up, and comes back."}, travel);
    specs.only_with("kind", moving_kinds);
    return specs.finish(Platform{});
}

std::vector<ParamSpec> make_marker_specs() {
    SpecBuilder specs;
    specs.choice(member<&Marker::type>, {"type", "Type", "Only pickups are checked for reach."},
                 choices_of({"enemy", "pickup"}));
    specs.text(member<&Marker::class_name>, {"class", "Class", "What the game spawns here."}, {0, 200});
    specs.decimal(member<&Marker::x>, {"x", "X", "From the room's left wall."}, position);
    specs.decimal(member<&Marker::y>, {"y", "Y", "Above the room's base."}, position);
    return specs.finish(Marker{});
}

/// A platform that is no spring and stands still is written as release 1.0 reads it.
void write_platform(const Platform& platform, DataWriter& out) {
    const Specs specs = platform_specs();
    const Values values = to_values(specs, platform);
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const std::string& key = specs[i].key;
        const bool is_unused =
            key == "launch" ? platform.kind != PlatformKind::Spring : key.starts_with("travel_") && !platform.moves();
        if (!is_unused) write_value(specs[i], values[i], key, out);
    }
}

std::vector<ParamSpec> make_point_specs() {
    SpecBuilder specs;
    specs.decimal(member<&Point::x>, {"x", "X", "Where the player's feet are, from the left wall."}, position);
    specs.decimal(member<&Point::y>, {"y", "Y", "Where the player's feet are, above the room's base."}, position);
    return specs.finish(Point{});
}

}  // namespace

Specs prototype_specs() {
    static const std::vector<ParamSpec> specs = make_prototype_specs();
    return specs;
}

Specs platform_specs() {
    static const std::vector<ParamSpec> specs = make_platform_specs();
    return specs;
}

Specs marker_specs() {
    static const std::vector<ParamSpec> specs = make_marker_specs();
    return specs;
}

Specs point_specs() {
    static const std::vector<ParamSpec> specs = make_point_specs();
    return specs;
}

const std::string& key_of(RoomType type) {
    return choice_key(prototype_specs(), "type", type);
}

const std::string& key_of(RoomShape shape) {
    return choice_key(prototype_specs(), "shape", shape);
}

const std::string& key_of(PlatformKind kind) {
    return choice_key(platform_specs(), "kind", kind);
}

const std::string& key_of(MarkerType type) {
    return choice_key(marker_specs(), "type", type);
}

std::vector<std::string> worlds_of(const RoomLibrary& library) {
    std::vector<std::string> worlds;
    for (const Prototype& room : library) {
        if (std::find(worlds.begin(), worlds.end(), room.world) == worlds.end()) worlds.push_back(room.world);
    }
    return worlds;
}

void write_prototype(const Prototype& prototype, DataWriter& out) {
    write_values(prototype_specs(), to_values(prototype_specs(), prototype), out);
    for (const auto& [key, point] : {std::pair("entry", prototype.entry), std::pair("exit", prototype.exit)}) {
        out.begin_object(key, DataWriter::Layout::Compact);
        write_values(point_specs(), to_values(point_specs(), point), out);
        out.end();
    }
    out.objects("platforms", prototype.platforms, [&](const Platform& platform) { write_platform(platform, out); });
    if (prototype.markers.empty()) return;
    out.objects("markers", prototype.markers,
                [&](const Marker& marker) { write_values(marker_specs(), to_values(marker_specs(), marker), out); });
}

}  // namespace stagesmith
