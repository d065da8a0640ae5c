#include "generators/dungeon/resolved_params.hpp"

#include <stagesmith/base/text.hpp>

#include <numeric>

namespace stagesmith::dungeon {
namespace {

constexpr int unknown = -1;

std::uint64_t hash_of_name(std::string_view name) {
    return Hash().add(name).value();
}

/// A part's share of `total`, as even as can be. The last part has one of the larger shares.
std::int32_t share_of(std::int32_t total, std::int32_t part, std::int32_t parts) {
    return total * (part + 1) / parts - total * part / parts;
}

class Resolver {
public:
    explicit Resolver(ResolvedParams& resolved) : resolved_(resolved), params_(resolved.params) {}

    void resolve() {
        resolved_.general_size = {{params_.room_width_min, params_.room_width_max},
                                  {params_.room_height_min, params_.room_height_max}};
        read_types();
        read_themes();
        read_items();
        check_room_types(params_.encounters, "encounters");
        check_room_types(params_.loot, "loot");
        resolved_.floors.resize(params_.floor_count);
        read_pins();
        for (std::int32_t floor = 0; floor < params_.floor_count; ++floor) share_out(floor);
    }

private:
    void add_problem(Severity severity, const char* rule, const char* table, std::int32_t row, const std::string& cause,
                     std::string remedy) {
        resolved_.problems.push_back(
            {severity, rule, text("In row {} of {}, {}.", row + 1, table, cause), std::move(remedy), {table}});
    }

    int find_type(std::string_view name) const {
        for (int type = 0; type < first_listed_type + count_of(params_.room_types); ++type) {
            if (same_name(type_name(static_cast<TypeId>(type), params_), name)) return type;
        }
        return unknown;
    }

    int find_theme(std::string_view name) const {
        for (int theme = 0; theme < count_of(params_.themes); ++theme) {
            if (same_name(params_.themes[theme].name, name)) return theme;
        }
        return unknown;
    }

    /// A name that leads nowhere is only a warning, so that removing a row from one table never breaks the level.
    int known(int found, const char* what, std::string_view name, const char* table, std::int32_t row) {
        if (found == unknown) {
            add_problem(Severity::Warning, "unknown-name", table, row,
                        text("no {} is called '{}', so that is left out", what, name),
                        text("Choose another {}, or remove the row.", what));
        }
        return found;
    }

    static Limits side_range(std::int32_t least, std::int32_t greatest, Limits general) {
        if (greatest == 0) return general;
        return {least > 0 ? least : std::min(general.min, greatest), greatest};
    }

    void read_types() {
        resolved_.types.resize(first_listed_type + params_.room_types.size());
        for (std::size_t type = 0; type < resolved_.types.size(); ++type) {
            resolved_.types[type].size = resolved_.general_size;
            resolved_.types[type].name_hash = hash_of_name(type_name(static_cast<TypeId>(type), params_));
        }
        for (std::int32_t row = 0; row < count_of(params_.room_types); ++row) read_type(row);
    }

    void read_type(std::int32_t row) {
        const RoomType& given = params_.room_types[row];
        const auto refuse = [&](const std::string& cause, const char* remedy) {
            add_problem(Severity::Error, "room-type", "room_types", row, cause, remedy);
        };
        const int type = find_type(given.name);
        const auto has_its_name = [&](const RoomType& other) { return same_name(other.name, given.name); };
        if (type == normal_room || type == custom_room ||
            std::any_of(params_.room_types.begin(), params_.room_types.begin() + row, has_its_name)) {
            refuse(text("the name '{}' is taken", given.name), "Give it another name.");
            return;
        }
        TypeRule& rule = resolved_.types[type];
        rule.place = given.place;
        rule.decoration = given.decoration;
        rule.enemy_strength = given.enemy_strength;
        rule.own_size = given.width_max > 0 || given.height_max > 0;
        rule.size = {side_range(given.width_min, given.width_max, resolved_.general_size.width),
                     side_range(given.height_min, given.height_max, resolved_.general_size.height)};
        if (std::min(rule.size.width.min, rule.size.height.min) < least_room_side)
            refuse("a side is below 3 cells", "Use 3 or more, or 0 for the general range.");

        rule.distance = {given.distance_min, given.distance_max > 0 ? given.distance_max : any_count.max};
        rule.door_count = {given.door_count_min, given.door_count_max > 0 ? given.door_count_max : any_count.max};
        rule.holds_keys = given.holds_keys;
        if (rule.distance.min > rule.distance.max)
            refuse("the least distance is above the greatest", "Lower the first or raise the second.");
        if (rule.door_count.min > rule.door_count.max)
            refuse("the fewest doors are more than the most", "Lower the first or raise the second.");
        if (given.place == Place::DeadEnd && rule.door_count.min > 1)
            refuse("a dead end has only one door", "Ask for fewer doors, or choose another place.");
        if (type >= first_listed_type) {
            rule.must_be_passed =
                params_.separate_corridors && (given.place == Place::MainRoute || given.place == Place::BeforeBoss);
            if (given.place == Place::BeforeBoss && given.count_min > 1)
                refuse("only one room of a floor is just before the boss", "Lower its least count to 1.");
            rule.count = {given.count_min, given.count_max};
            rule.weight = given.weight;
            if (rule.weight > 0) resolved_.weighted_types.push_back(static_cast<TypeId>(type));
        } else if (!Limits{given.count_min, given.count_max}.contains(1)) {
            refuse(text("the count leaves out 1, and a dungeon has one {} room", given.name), "Set its count to 1.");
        } else if (type == start_room && given.distance_min > 0) {
            refuse("the start room is at a distance of 0", "Clear its least distance.");
        } else if (given.place == Place::Near || given.place == Place::BeforeBoss) {
            refuse(text("the {} room cannot be {}: it is an end of the longest route", given.name,
                        given.place == Place::Near ? "near" : "just before the boss"),
                   "Make it far, or a dead end.");
        }
    }

    void read_themes() {
        for (std::int32_t row = 0; row < count_of(params_.themes); ++row) {
            const Theme& theme = params_.themes[row];
            if (find_theme(theme.name) != row)
                add_problem(Severity::Error, "theme", "themes", row, text("the name '{}' is taken", theme.name),
                            "Give it another name.");
            resolved_.theme_weights.push_back(theme.weight);
            resolved_.theme_hashes.push_back(hash_of_name(theme.name));
        }
        if (std::accumulate(resolved_.theme_weights.begin(), resolved_.theme_weights.end(), 0) == 0)
            resolved_.problems.push_back(
                {Severity::Error, "theme", "Every theme has a weight of 0.", "Raise one of them.", {"themes"}});

        for (std::int32_t row = 0; row < count_of(params_.theme_weights); ++row) {
            const ThemeWeight& given = params_.theme_weights[row];
            const int type = known(find_type(given.room_type), "room type", given.room_type, "theme_weights", row);
            const int theme = known(find_theme(given.theme), "theme", given.theme, "theme_weights", row);
            if (type == unknown || theme == unknown || given.weight == 0) continue;
            resolved_.types[type].theme_weights.resize(params_.themes.size());
            resolved_.types[type].theme_weights[theme] += given.weight;
        }
    }

    void read_items() {
        for (std::int32_t row = 0; row < count_of(params_.special_items); ++row) {
            const std::string& name = params_.special_items[row].room_type;
            const int type = known(find_type(name), "room type", name, "special_items", row);
            if (type != unknown) resolved_.types[type].items.push_back(static_cast<std::uint8_t>(row));
        }
    }

    template <class Row>
    void check_room_types(const std::vector<Row>& rows, const char* table) {
        for (std::int32_t row = 0; row < count_of(rows); ++row) {
            if (!rows[row].room_type.empty())
                known(find_type(rows[row].room_type), "room type", rows[row].room_type, table, row);
        }
    }

    void read_pins() {
        for (std::int32_t row = 0; row < count_of(params_.pins); ++row) {
            const Pin& pin = params_.pins[row];
            if (pin.floor >= params_.floor_count) {
                add_problem(Severity::Warning, "pin-unused", "pins", row,
                            text("the room is on floor {}, which the dungeon lacks", pin.floor),
                            "Add floors, or remove the pin.");
                continue;
            }
            const int type =
                pin.type.empty() ? unknown : known(find_type(pin.type), "room type", pin.type, "pins", row);
            const int theme =
                pin.theme.empty() ? unknown : known(find_theme(pin.theme), "theme", pin.theme, "pins", row);
            const bool is_open = type == unknown || type == custom_room;
            FloorRequirements& floor = resolved_.floors[pin.floor];
            (pin.taken_from == PinOrigin::None ? floor.pins : floor.expected)
                .push_back({{pin.x, pin.y, pin.width, pin.height},
                            row,
                            is_open ? normal_room : static_cast<TypeId>(type),
                            theme,
                            pin.replaces});
        }
    }

    void share_out(std::int32_t index) {
        FloorRequirements& floor = resolved_.floors[index];
        const std::int32_t floors = params_.floor_count;
        // Each flight of stairs enters one room.
        floor.distance = share_of(std::max(0, params_.boss_min_distance - (floors - 1)), index, floors);
        floor.locks = share_of(params_.lock_count, index, floors);
        floor.first_zone = params_.lock_count * index / floors;

        floor.fixed_rooms = count_of(floor.pins);
        const auto require = [&](TypeId type, std::int32_t count) {
            if (!resolved_.types[type].own_size) return;
            floor.sized.insert(floor.sized.end(), count, type);
            floor.fixed_rooms += std::max(0, count - floor.pinned(type));
        };
        const bool has_boss = resolved_.is_last(index) && (floors > 1 || params_.room_count_max > 1);
        if (index == 0) require(start_room, 1);
        if (has_boss) require(boss_room, 1);
        std::int32_t special = 0;
        for (std::size_t type = first_listed_type; type < resolved_.types.size(); ++type) {
            const auto id = static_cast<TypeId>(type);
            require(id, resolved_.types[type].count.min);
            special += std::max(resolved_.types[type].count.min, floor.pinned(id));
        }
        const bool boss_apart = floor.pinned(boss_room) > 0 || (has_boss && resolved_.types[boss_room].own_size);
        const std::int32_t ends = special > 0 || boss_apart ? 2 : 1;
        floor.least_rooms = std::max({special + ends, floor.fixed_rooms, floor.route_length() + 1});
    }

    ResolvedParams& resolved_;
    const Params& params_;
};

}  // namespace

std::string ranges_text(const TypeRule& type) {
    const auto phrase = [](const char* pattern, Limits range) {
        if (range.max == any_count.max) return range.min == 0 ? "" : text(pattern, text("at least {}", range.min));
        return text(pattern, range.min == range.max ? text("{}", range.min) : text("{} to {}", range.min, range.max));
    };
    return phrase(", {} rooms from the way in", type.distance) + phrase(", with {} doors", type.door_count);
}

std::int32_t FloorRequirements::pinned(TypeId type) const {
    const auto has_it = [type](const PinnedRoom& pin) { return pin.type == type; };
    return static_cast<std::int32_t>(std::count_if(pins.begin(), pins.end(), has_it));
}

ResolvedParams::ResolvedParams(const Generator& version, Params given) : generator(version), params(std::move(given)) {
    const Specs specs = generator.params;
    problems = check_values(specs, to_values(specs, params));
    if (!first_error(problems)) Resolver(*this).resolve();
    if (!first_error(problems)) check_feasible(*this);
}

}  // namespace stagesmith::dungeon
