#pragma once

#include <stagesmith/params/param_spec.hpp>
#include <stagesmith/params/template_library.hpp>

#include <memory>
#include <tuple>
#include <utility>

/// Authored platformer rooms. y runs up, and lengths are thousandths of a unit.
namespace stagesmith {

enum class RoomType : std::uint8_t { Start, Combat, Elite, Reward, Shop, Rest, Boss };
inline constexpr int room_type_count = 7;

enum class RoomShape : std::uint8_t { Horizontal, Platform, LShape, TShape, Vertical };

/// A slope is solid under a floor that runs from corner to corner of its box, left to right. A spring is a solid whose
/// top throws the hero up.
enum class PlatformKind : std::uint8_t { Solid, OneWay, Ladder, Hazard, SlopeUp, SlopeDown, Spring };
enum class MarkerType : std::uint8_t { Enemy, Pickup };

/// The names in files, such as "one_way".
const std::string& key_of(RoomType type);
const std::string& key_of(RoomShape shape);
const std::string& key_of(PlatformKind kind);
const std::string& key_of(MarkerType type);

inline constexpr std::int32_t most_rooms_in_a_library = 2000;
inline constexpr std::int32_t most_platforms_in_a_room = 1000;
inline constexpr std::int32_t most_markers_in_a_room = 1000;
inline constexpr std::int32_t most_rooms_in_a_level = 64;
inline constexpr Milli largest_room_side = 500 * one;

struct Platform {
    Milli x = 0;  ///< Of its bottom-left corner.
    Milli y = 0;
    Milli width = one;
    Milli height = one;
    PlatformKind kind = PlatformKind::Solid;
    Milli launch = 4 * one;  ///< How high a spring throws the hero, above its top. Other kinds ignore it.

    /// How far a solid or one-way platform goes, and comes back. It then carries with its top, and blocks nothing.
    Milli travel_x = 0;
    Milli travel_y = 0;

    Rect area() const { return {x, y, width, height}; }
    Milli top() const { return y + height; }
    Point travel() const { return {travel_x, travel_y}; }
    bool moves() const { return travel() != Point{}; }
    bool can_move() const { return kind == PlatformKind::Solid || kind == PlatformKind::OneWay; }
    bool is_slope() const { return kind == PlatformKind::SlopeUp || kind == PlatformKind::SlopeDown; }

    /// Whether its whole top is ground that stays where it is.
    bool bears_weight() const { return !moves() && (kind == PlatformKind::Solid || kind == PlatformKind::OneWay); }
    /// Whether the body must keep out of its whole box.
    bool blocks() const {
        return !moves() &&
               (kind == PlatformKind::Solid || kind == PlatformKind::Hazard || kind == PlatformKind::Spring);
    }

    friend bool operator==(const Platform&, const Platform&) = default;
};

/// A place where the game spawns something.
struct Marker {
    MarkerType type = MarkerType::Enemy;
    std::string class_name{};
    Milli x = 0;
    Milli y = 0;

    Point place() const { return {x, y}; }

    friend bool operator==(const Marker&, const Marker&) = default;
};

struct Prototype {
    std::string id;
    std::string label;
    std::string world;
    RoomType type = RoomType::Combat;
    RoomShape shape = RoomShape::Horizontal;
    Milli width = 24 * one;
    Milli height = 12 * one;
    std::int32_t min_index = 1;  ///< The places in a level that it may take, counted from 1.
    std::int32_t max_index = most_rooms_in_a_level;
    Milli weight = one;
    std::string asset_key;
    Point entry;  ///< The player's feet.
    Point exit;
    std::vector<Platform> platforms;
    std::vector<Marker> markers{};

    friend bool operator==(const Prototype&, const Prototype&) = default;
};

using RoomLibrary = std::vector<Prototype>;

/// The worlds that the rooms name, in order of first appearance.
std::vector<std::string> worlds_of(const RoomLibrary& library);

/// A prototype's plain fields: all but its entry, exit, platforms and markers. Their limits are what a file may hold,
/// which is more than a check of the room will pass.
Specs prototype_specs();
Specs platform_specs();
Specs marker_specs();
Specs point_specs();

/// Writes the prototype's fields into the object that is open.
void write_prototype(const Prototype& prototype, DataWriter& out);

/// The authored parts that a preset draws on. They are shared and never changed, so that a preset is cheap to copy.
/// Each kind of library has a member of its own, which only that kind's generators and its io::LibraryKind read.
struct LibrarySource {
    std::shared_ptr<const RoomLibrary> library;  ///< For the kind "rooms".
    std::string file;  ///< Their own file's full path. Empty for built-in parts, and those that the preset carries.
    std::shared_ptr<const TemplateLibrary> templates{};  ///< For the kind "templates".

    bool has_parts() const { return library || templates; }
    bool has_same_parts(const LibrarySource& other) const {
        const auto are_same = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
        return are_same(library, other.library) && are_same(templates, other.templates);
    }
    LibrarySource with_file(std::string path) const {
        LibrarySource copy = *this;
        copy.file = std::move(path);
        return copy;
    }

    friend bool operator==(const LibrarySource& a, const LibrarySource& b) {
        return a.file == b.file && a.has_same_parts(b);
    }
};

using RoomSource = LibrarySource;  ///< Its name in release 1.0.

/// With the two traits below, this keeps `auto [library, file] = source` working as further members are added.
template <std::size_t Index, class Source>
    requires std::is_same_v<std::remove_cvref_t<Source>, LibrarySource>
constexpr auto&& get(Source&& source) {
    if constexpr (Index == 0) {
        return std::forward<Source>(source).library;
    } else {
        return std::forward<Source>(source).file;
    }
}

/// The same for `auto [x, y, width, height, kind] = platform`.
template <std::size_t Index, class Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Platform>
constexpr auto&& get(Whole&& platform) {
    return std::forward<Whole>(platform).*std::get<Index>(std::tuple(&Platform::x, &Platform::y, &Platform::width,
                                                                     &Platform::height, &Platform::kind));
}

}  // namespace stagesmith

template <>
struct std::tuple_size<stagesmith::Platform> : std::integral_constant<std::size_t, 5> {};
template <std::size_t Index>
struct std::tuple_element<Index, stagesmith::Platform>
    : std::conditional<Index == 4, stagesmith::PlatformKind, stagesmith::Milli> {};

template <>
struct std::tuple_size<stagesmith::LibrarySource> : std::integral_constant<std::size_t, 2> {};
template <std::size_t Index>
struct std::tuple_element<Index, stagesmith::LibrarySource>
    : std::conditional<Index == 0, std::shared_ptr<const stagesmith::RoomLibrary>, std::string> {};
