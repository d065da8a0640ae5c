#include "io/import/map_builder.hpp"

#include "io/import/map_names.hpp"

#include <stagesmith/params/room_library.hpp>

#include <cmath>

namespace stagesmith::io::maps {
namespace {

constexpr std::int64_t most_cells = 32'000'000;
constexpr std::int64_t most_pieces = 2'000'000;
constexpr std::size_t most_corners = 32'000'000;
constexpr std::size_t longest_name = 1000;
constexpr std::size_t most_names = 10'000;
constexpr std::size_t most_sorts = 100'000;
constexpr std::size_t most_names_of_a_thing = 200;
constexpr std::size_t most_property_names = 2000;
constexpr std::size_t most_values_of_a_property = 32;
constexpr std::size_t most_properties_of_a_thing = 64;
constexpr std::size_t longest_property_part = 60;
constexpr std::size_t most_notes = 100;
constexpr std::size_t most_tilesets = 200;
constexpr std::size_t most_layers_in_a_level = 1000;

/// "MovingPlatform" and "moving_platform" both hold " moving platform ".
std::string spaced_words(std::string_view name) {
    std::string words = " ";
    bool after_small_letter = false;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        const bool small = letter >= 'a' && letter <= 'z';
        if (capital && after_small_letter) words += ' ';
        words += capital || small ? letter : ' ';
        after_small_letter = small;
    }
    words += ' ';
    return lower_case(words);
}

Losses loss_if_named(Loss loss, std::string_view name, std::initializer_list<const char*> signs) {
    const std::string words = spaced_words(name);
    const auto holds = [&](const char* sign) { return words.find(sign) != std::string::npos; };
    return std::any_of(signs.begin(), signs.end(), holds) ? loss_bit(loss) : 0;
}

}  // namespace

Losses losses_in_name(std::string_view name) {
    return loss_if_named(Loss::Slope, name, {" slope", " ramp ", " ramps "}) |
           loss_if_named(Loss::Motion, name, {" moving", " mover", " elevator", " lift ", " lifts "});
}

Losses losses_in_property(std::string_view name) {
    return losses_in_name(name) |
           loss_if_named(Loss::Motion, name,
                         {" speed ", " velocity ", " change x ", " change y ", " patrol ", " waypoint", " move"});
}

void keep_property(std::string_view name, std::string_view value, MapProperties& properties) {
    const std::string key = lower_case(trimmed(name));
    for (const char* known : {"tags", "weight", "rotate", "mirror", "furnish", "max_uses", "opening", "socket",
                              "required", "class", "facing", "chance"}) {
        if (key == known && !trimmed(value).empty()) properties[key] = trimmed(value).substr(0, longest_name);
    }
}

void MapBuilder::count_corners(std::size_t count) {
    corners_ += count;
    if (corners_ > most_corners)
        throw Refusal(text("the objects have more than {} corners in all", grouped(most_corners)));
}

void MapBuilder::begin_level(std::string name, std::string world, std::optional<Spot> size) {
    if (count_of(map_.levels) >= most_rooms_in_a_library)
        throw Refusal(text("there are more than {} levels", grouped(most_rooms_in_a_library)));
    map_.levels.push_back({std::move(name), std::move(world)});
    if (size) map_.levels.back().bounds = Rect::between({}, in_tiles(*size));
}

std::int32_t MapBuilder::declare(std::string_view name, const char* meaning) {
    if (name.size() > longest_name)
        throw Refusal(text("the name '{}...' is longer than {} bytes", name.substr(0, 40), grouped(longest_name)));
    const auto [found, is_new] = name_ids_.emplace(trimmed(name), count_of(map_.names));
    // Properties have a limit of their own.
    if (name_ids_.size() - property_of_name_.size() > most_names)
        throw Refusal(text("there are more than {} names", grouped(most_names)));
    if (is_new) map_.names.push_back({found->first});
    std::vector<std::string>& meanings = map_.names[found->second].meanings;
    if (std::find(meanings.begin(), meanings.end(), meaning) == meanings.end()) meanings.emplace_back(meaning);
    return found->second;
}

MapSort MapBuilder::named(MapSort outer, std::string_view name, const char* meaning) {
    if (trimmed(name).empty()) return outer;
    const std::int32_t id = declare(name, meaning);
    std::erase(outer.names, id);
    const auto is_plain = [&](std::int32_t other) { return !property_of_name_.contains(other); };
    if (static_cast<std::size_t>(std::ranges::count_if(outer.names, is_plain)) >= most_names_of_a_thing)
        throw Refusal(text("one thing has more than {} names and tags", most_names_of_a_thing));
    outer.names.insert(outer.names.begin(), id);
    outer.losses |= losses_in_name(name);
    return outer;
}

MapSort MapBuilder::with_names(MapSort outer, std::span<const std::int32_t> names) const {
    const auto property_of = [&](std::int32_t name) {
        const auto found = property_of_name_.find(name);
        return found == property_of_name_.end() ? std::string_view() : found->second;
    };
    for (const std::int32_t name : names) {
        const std::string_view property = property_of(name);
        std::erase_if(outer.names, [&](std::int32_t other) {
            return other == name || (!property.empty() && property_of(other) == property);
        });
        outer.names.insert(outer.names.begin(), name);
    }
    return outer;
}

void MapBuilder::declare_property(std::string_view name, std::string_view value, std::vector<std::int32_t>& names) {
    name = trimmed(name);
    value = trimmed(value);
    if (keeps_art_ || name.empty() || value.empty()) return;
    const auto fits = [](std::string_view part) {
        return part.size() <= longest_property_part && part.find_first_of("\r\n") == std::string_view::npos;
    };
    const auto leave_out = [&] {
        note({Severity::Advice, "import-properties",
              text("Some properties cannot be used as names. The limits are {} in a map, {} on one thing, and {} bytes "
                   "for a property's name.",
                   grouped(most_property_names), most_properties_of_a_thing, longest_property_part)});
    };
    if (!fits(name) || names.size() >= most_properties_of_a_thing) {
        leave_out();
        return;
    }
    const std::string property = lower_case(name);
    std::string key = text("{}={}", name, fits(value) ? value : "(other)");
    const auto counted = values_of_property_.find(property);
    const bool is_full = counted != values_of_property_.end() && counted->second >= most_values_of_a_property;
    if (is_full && !name_ids_.contains(key) && !is_off(lower_case(value))) key = text("{}=(other)", name);
    if (!name_ids_.contains(key) && property_of_name_.size() >= most_property_names) {
        leave_out();
        return;
    }
    const auto known = name_ids_.find(key);
    if (property_of_name_.emplace(known == name_ids_.end() ? count_of(map_.names) : known->second, property).second)
        ++values_of_property_[property];
    names.push_back(declare(key, property_meaning));
}

TileIdNames MapBuilder::declare_tileset(std::string_view name) {
    name = trimmed(name);
    if (keeps_art_ || name.empty() || name.size() > longest_name) return {};
    if (std::ranges::find(map_.tileset_names, name) == map_.tileset_names.end() &&
        map_.tileset_names.size() < most_tilesets)
        map_.tileset_names.emplace_back(name);
    TileIdNames names;
    for (const TileRange& range : named_tiles_) {
        if (range.tileset == name) names.ranges.emplace_back(range.ids, declare(range.key(), "tile id"));
    }
    std::ranges::sort(names.ranges, {},
                      [](const auto& range) { return std::pair(range.first.min - range.first.max, range.second); });
    return names;
}

std::vector<std::int32_t> TileIdNames::of(std::uint32_t id) const {
    std::vector<std::int32_t> names;
    for (const auto& [ids, name] : ranges) {
        if (ids.contains(id)) names.push_back(name);
    }
    return names;
}

std::int32_t MapBuilder::id_of(const MapSort& sort) {
    const auto [found, is_new] = sort_ids_.try_emplace(sort, count_of(map_.sorts));
    if (sort_ids_.size() > most_sorts)
        throw Refusal(text("there are more than {} sorts of tile and object", grouped(most_sorts)));
    if (is_new) map_.sorts.push_back(sort);
    return found->second;
}

void MapBuilder::add_cells(const CellBlock& block, const std::function<std::vector<std::uint32_t>(std::size_t)>& read,
                           const std::function<CellKind(std::uint32_t)>& kind_of) {
    const std::int64_t expected = std::int64_t{block.columns} * block.rows;
    cells_ += expected;
    if (cells_ > most_cells) throw Refusal(text("the layers have more than {} cells in all", grouped(most_cells)));
    const std::vector<std::uint32_t> values = read(static_cast<std::size_t>(expected));
    if (count_of(values) != expected) {
        throw Refusal(text("it has {} cell{s}, and its size of {} by {} needs {}", values.size(), block.columns,
                           block.rows, expected));
    }

    struct Drawn {
        std::int32_t sort = -1;
        Spot offset;
        PieceForm form;
    };
    std::map<std::uint32_t, Drawn> known{{0, {}}};
    const auto drawn_at = [&](std::int32_t x, std::int32_t y) {
        const std::uint32_t value = values[y * block.columns + x];
        if (const auto found = known.find(value); found != known.end()) return found->second;
        const CellKind kind = kind_of(value);
        const Drawn drawn{id_of(kind.sort), kind.offset, kind.form};
        if (known.size() < most_sorts) known.emplace(value, drawn);
        return drawn;
    };
    const auto corner = [&](std::int32_t x, std::int32_t y) {
        return block.origin + Spot{(block.first.x + x) * block.cell_size.x, (block.first.y + y) * block.cell_size.y};
    };
    for (std::int32_t y = 0; y < block.rows; ++y) {
        for (std::int32_t x = 0, end = 1; x < block.columns; x = end++) {
            const Drawn first = drawn_at(x, y);
            const auto continues = [&](const Drawn& next) {
                return next.sort == first.sort && next.offset == first.offset && next.form == first.form;
            };
            while (end < block.columns && continues(drawn_at(end, y))) ++end;
            if (first.sort >= 0)
                add_piece(corner(x, y) + first.offset, corner(end, y + 1) + first.offset, first.sort, end - x,
                          first.form);
        }
    }
}

void MapBuilder::add_piece(Spot top_left, Spot bottom_right, std::int32_t sort, std::int32_t count, PieceForm form) {
    if (++pieces_ > most_pieces)
        throw Refusal(text("there are more than {} objects and runs of tiles", grouped(most_pieces)));
    map_.levels.back().pieces.push_back(
        {Rect::between(in_tiles(top_left), in_tiles(bottom_right)), sort, count, form.shapes, form.flips});
    for (const std::int32_t name : map_.sorts[sort].names) map_.names[name].count += count;
}

void MapBuilder::add_tileset(ArtTileset tileset) {
    if (map_.tilesets.size() >= most_tilesets) throw Refusal(text("there are more than {} tilesets", most_tilesets));
    const std::vector<Problem> faults = check_values(art_tileset_specs(), to_values(art_tileset_specs(), tileset));
    if (faults.empty() && !(tileset.image.empty() && tileset.source.empty())) {
        map_.tilesets.insert(std::ranges::upper_bound(map_.tilesets, tileset.first_id, {}, &ArtTileset::first_id),
                             std::move(tileset));
        return;
    }
    note({Severity::Warning, "import-art",
          text("The art of the tileset '{}' is left out. {}", tileset.name.substr(0, 80),
               faults.empty() ? "It has no one image." : faults.front().message),
          faults.empty() ? "Give it one, or in Tiled save it as a file of its own." : ""});
}

void MapBuilder::begin_art_layer(std::string name, const MapSort& sort, bool is_lowest) {
    std::vector<MapTileLayer>& layers = map_.levels.back().art;
    if (layers.size() >= most_layers_in_a_level)
        throw Refusal(text("there are more than {} tile layers", grouped(most_layers_in_a_level)));
    art_layer_ = &*layers.insert(is_lowest ? layers.begin() : layers.end(), {std::move(name), id_of(sort)});
}

void MapBuilder::add_tile(Spot top_left, std::uint32_t id) {
    if (++tiles_ > most_cells_in_a_library)
        throw Refusal(text("there are more than {} tiles in all", grouped(most_cells_in_a_library)));
    const Point corner = in_tiles(top_left);
    art_layer_->tiles.push_back({{nearest_whole(corner.x), nearest_whole(corner.y)}, id});
}

void MapBuilder::set_piece_properties(MapProperties properties) {
    MapLevel& level = map_.levels.back();
    level.piece_properties[count_of(level.pieces) - 1] = std::move(properties);
}

void MapBuilder::note(Problem problem) {
    const auto same = [&](const Problem& other) { return other.message == problem.message; };
    if (std::any_of(map_.notes.begin(), map_.notes.end(), same) || map_.notes.size() > most_notes) return;
    if (map_.notes.size() == most_notes) problem.message += " More notes of this kind are not shown.";
    map_.notes.push_back(std::move(problem));
}

Point MapBuilder::in_tiles(Spot spot) const {
    const auto convert = [&](double pixels) {
        const double tiles = pixels / tile_width_;
        if (!std::isfinite(tiles) || std::abs(tiles) > furthest_place)
            throw Refusal(text("something lies more than {} tiles from the origin", grouped(furthest_place)));
        return static_cast<Milli>(std::floor(tiles * one + 0.5));
    };
    return {convert(spot.x), convert(spot.y)};
}

}  // namespace stagesmith::io::maps
