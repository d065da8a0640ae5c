#pragma once

#include <stagesmith/base/angle.hpp>
#include <stagesmith/generator.hpp>

/// Elements on concentric rings around the player's spawn. Lengths are thousandths of a world unit.
namespace stagesmith::rings {

/// The symbol that a type is drawn with.
enum class Look : std::uint8_t { Enemy, Elite, Boss, Prop, Trap, Chest };

struct Type {
    std::string name = "new_type";
    std::string class_name = "NewType";
    Milli size = 20 * one;  ///< A diameter.
    bool hostile = false;
    Milli health = 0;    ///< Times its ring's health.
    Milli reward = one;  ///< Times its ring's multiplier.
    Look look = Look::Prop;
};

/// Where one type may stand, and how often.
struct Band {
    std::string type = "enemy";
    Milli from = 0;  ///< 0 is the inner ring, and 1 the outer. A single ring is the outer one.
    Milli to = one;
    Milli weight = one;
    std::int32_t least = 0;  ///< In the whole band.
    std::int32_t most = 0;   ///< 0 for no limit.
};

enum class Viewport : std::uint8_t { None, Phone, Tablet, Landscape, Custom };

enum class PathMode : std::uint8_t {
    Through,  ///< Each path passes through an element on every ring.
    Between,  ///< Each is a lane, which winds between the elements.
};

/// A name that one element can have, such as a skill's.
struct Name {
    std::string name = "New name";
    std::string type{};  ///< Empty for any.
};

enum class EditAction : std::uint8_t { Move, Add, Retype, Name, Delete };

/// Elements that are added by hand have slots from here on, which no generated element reaches.
inline constexpr std::int32_t first_added_slot = 10'000;

/// One change by hand to the layout of one seed. Edits are applied in order, before paths and links are made. One
/// holds while the element in its slot is generated with its type.
struct Edit {
    std::string seed = "1";  ///< As it is typed, since a seed is too large for a parameter's number.
    EditAction action = EditAction::Move;
    std::int32_t ring = 0;
    std::int32_t slot = 0;  ///< See Element::slot.
    std::string type{};     ///< As it was generated. Empty takes any.
    Milli x = 0;            ///< Where it moves to, or is added.
    Milli y = 0;
    std::string new_type{};
    std::string name{};

    friend bool operator==(const Edit&, const Edit&) = default;
};

/// The defaults are those of generator version 1. `stagesmith params rings` gives each one's meaning and limits.
struct Params {
    std::int32_t ring_count = 6;
    Milli radius_min = 100 * one;
    Milli radius_max = 400 * one;
    Milli radius_jitter = 150;

    std::int32_t elements_min = 6;
    std::int32_t elements_max = 12;
    bool grow_counts = false;
    Milli angle_jitter = 300;

    std::vector<Type> types{{"enemy", "Enemy", 20 * one, true, one, one, Look::Enemy},
                            {"elite", "Elite", 24 * one, true, 2500, 2 * one, Look::Elite},
                            {"boss", "Boss", 40 * one, true, 10 * one, 10 * one, Look::Boss},
                            {"prop", "Prop", 16 * one, false, 0, 0, Look::Prop},
                            {"trap", "Trap", 18 * one, true, 0, 0, Look::Trap},
                            {"chest", "Chest", 20 * one, false, 0, 3 * one, Look::Chest}};
    std::vector<Band> bands{{"enemy", 0, 650, 6 * one},  {"prop", 0, 350, 2 * one},       {"elite", 350, one, 4 * one},
                            {"trap", 350, 900, 3 * one}, {"chest", 850, one, 6 * one, 1}, {"boss", one, one, 0, 1, 1}};
    Milli spawn_safe_radius = 60 * one;
    Milli spawn_size = 20 * one;
    std::string spawn_class = "PlayerStart";
    Milli health_base = 100 * one;
    Milli health_per_ring = 32 * one;
    Milli reward_per_ring = 250;

    Milli min_distance = 30 * one;
    Angle min_angle = 15 * one;
    Angle nudge_angle = 10 * one;

    Milli cluster_chance = 0;
    std::int32_t cluster_count_min = 3;
    std::int32_t cluster_count_max = 5;
    Milli cluster_radius = 36 * one;

    std::int32_t path_count = 0;
    bool links = false;
    std::int32_t unlock_step = 1;

    Viewport viewport = Viewport::None;
    Milli viewport_width = 1000 * one;
    Milli viewport_height = 1000 * one;
    std::int32_t reveal_ms = 800;

    Rerolls rerolls{};

    PathMode path_mode = PathMode::Through;
    std::string path_start_type{};
    Milli path_clearance = 4 * one;
    Milli cross_link_chance = 0;
    bool spread_types = false;
    std::vector<Name> names{};
    std::vector<Edit> edits{};
};

/// The defaults of generator version 2, which is the same code.
Params version_2_defaults();

struct Element {
    std::int32_t ring = -1;
    Angle angle = 0;  ///< In a cluster, this and `radius` are about the parent.
    Milli radius = 0;
    Point position{};
    std::int32_t type = -1;  ///< Its position in the parameters' types; -1 for the spawn.
    Milli size = 0;
    std::int32_t parent = -1;  ///< The element at the centre of its cluster.
    std::int64_t health = 0;   ///< Thousandths, as is `reward`.
    std::int64_t reward = 0;
    std::int32_t reveal_ms = 0;
    std::int32_t unlock_level = 0;  ///< 0 without links.
    std::int32_t slot = 0;  ///< Its position among its ring's elements, clusters included, before any hand edit.
    std::int32_t generated_type = -1;  ///< Its type before any hand edit.
    bool was_repaired = false;         ///< Repair moved it along its ring, to keep the spacing.
};

/// Element `a` unlocks element `b`.
struct Unlock {
    std::int32_t a = 0;
    std::int32_t b = 0;
};

enum class SubjectKind : std::uint8_t { Ring = 1, Element, Path };

struct Layout {
    std::vector<Milli> radii;
    std::vector<Element> elements;          ///< The spawn, then ring by ring from the inside, then the clusters.
    std::vector<std::vector<Point>> paths;  ///< Chains of cubic Béziers, from the outer ring to the centre.
    std::vector<Unlock> links;
    std::vector<Unlock> cross_links{};  ///< Between neighbours on a ring. Each of the two unlocks the other.
    std::vector<std::string> names{};   ///< One for each element, or none when no element has a name.

    std::string_view name_of(std::size_t element) const { return names.empty() ? std::string_view() : names[element]; }
};

/// Any parameters are safe to pass: bad ones give a report that has not passed.
Generated<Layout> generate(const Params& params, Seed seed, Context& context);
Generated<Layout> generate(const Params& params, Seed seed);

const Generator& generator();
const Generator& version_2();

}  // namespace stagesmith::rings
