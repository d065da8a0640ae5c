#pragma once

#include "io/import/node.hpp"

#include <stagesmith/io/map_file.hpp>

#include <functional>
#include <map>

namespace stagesmith::io::maps {

/// The largest side of a grid, in cells, and of a tile, in pixels.
inline constexpr std::int32_t longest_side = 100'000;

/// In tiles. Within it, the sum of two lengths still fits a Milli.
inline constexpr std::int32_t furthest_place = 500'000;

/// Thousandths, as the whole number at or below them.
constexpr std::int32_t whole_below(Milli length) {
    return length / one - (length % one < 0 ? 1 : 0);
}

constexpr std::int32_t nearest_whole(Milli length) {
    return whole_below(length + one / 2);
}

/// In the map's pixels.
struct Spot {
    double x = 0;
    double y = 0;

    friend bool operator==(Spot, Spot) = default;
    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
};

/// Cells of one size, the first of which is `first` cells from `origin`.
struct CellBlock {
    Spot origin;
    Spot cell_size;
    Point first;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
};

/// A MapShape, in pixels.
struct DrawnShape {
    std::vector<Spot> corners;
    bool is_open = false;
    bool is_one_way = false;
    bool is_round = false;
};

/// What a piece is like within its area. These are the MapPiece's fields.
struct PieceForm {
    std::int32_t shapes = -1;
    TileFlips flips{};

    friend bool operator==(PieceForm, PieceForm) = default;
};

/// The properties `travel_x`, `travel_y` and `launch`, in thousandths of a tile.
struct MotionValues {
    std::optional<Milli> travel_x;
    std::optional<Milli> travel_y;
    std::optional<Milli> launch;

    /// Those that it has replace the sort's.
    void apply_to(MapSort& sort) const;
};

/// What the cells of one value are.
struct CellKind {
    MapSort sort;
    Spot offset{};  ///< From its cell to where it is drawn.
    PieceForm form{};
};

/// What the name of a layer, a class or a type gives away. Neither tool has a field for slopes or motion.
Losses losses_in_name(std::string_view name);
Losses losses_in_property(std::string_view name);

/// Keeps the property if it is one that a template's import reads.
void keep_property(std::string_view name, std::string_view value, MapProperties& properties);

/// The names that a tileset's tiles were asked to have, the widest range first.
struct TileIdNames {
    std::vector<std::pair<Limits, std::int32_t>> ranges;

    /// The narrowest range comes last.
    std::vector<std::int32_t> of(std::uint32_t id) const;
};

/// Collects what a reader finds, and refuses a map that outgrows the limits.
class MapBuilder {
public:
    MapBuilder(bool keeps_art, std::span<const TileRange> named_tiles)
        : keeps_art_(keeps_art), named_tiles_(named_tiles) {}

    /// Reads the map's own file or one that it refers to, as Node::read_from() does.
    template <class Read>
    auto read_file(const Path& path, const Read& read) {
        return Node::read_from(path, bytes_, read);
    }

    /// A template's or a tile's corners count again for each object that uses it.
    void count_corners(std::size_t count);

    void set_tile_width(double pixels) { tile_width_ = pixels; }

    /// Pieces go to the newest level.
    void begin_level(std::string name, std::string world, std::optional<Spot> size);

    /// Makes a name known, whether or not anything has it.
    std::int32_t declare(std::string_view name, const char* meaning);

    /// A sort within `outer` that also has this name, unless the name is empty.
    MapSort named(MapSort outer, std::string_view name, const char* meaning);
    /// The same for declared names, of which the last comes first. A property replaces an outer one of its name.
    MapSort with_names(MapSort outer, std::span<const std::int32_t> names) const;
    std::int32_t id_of(const MapSort& sort);

    /// Adds the name NAME=VALUE to `names`. Maps hold free text and serial numbers in properties, so those past the
    /// limits share a name or get none, and never cause a refusal.
    void declare_property(std::string_view name, std::string_view value, std::vector<std::int32_t>& names);
    TileIdNames declare_tileset(std::string_view name);

    /// Calls `read` with the number of cells once that is known to be within the limit, and `kind_of` once for each
    /// value but 0.
    void add_cells(const CellBlock& block, const std::function<std::vector<std::uint32_t>(std::size_t)>& read,
                   const std::function<CellKind(std::uint32_t)>& kind_of);
    void add_piece(Spot top_left, Spot bottom_right, std::int32_t sort, std::int32_t count = 1, PieceForm form = {});

    /// Returns their position in the map's `shapes`, or -1 when there are none or it keeps art. `origin` is the top
    /// left of their piece.
    std::int32_t add_shapes(std::span<const DrawnShape> shapes, Spot origin, bool are_a_tiles);
    void set_exact_shapes(bool are_exact) { map_.has_exact_shapes = are_exact; }
    bool has_exact_shapes() const { return map_.has_exact_shapes; }

    /// Takes the property into `values`, if it is one of them.
    void take_motion_value(std::string_view name, std::string_view value, MotionValues& values);

    /// Without this, the rest of this group must not be called.
    bool keeps_art() const { return keeps_art_; }
    void add_tileset(ArtTileset tileset);
    /// Tiles go to the newest layer. LDtk lists its layers from the top.
    void begin_art_layer(std::string name, const MapSort& sort, bool is_lowest);
    void add_tile(Spot top_left, std::uint32_t id);
    void set_level_properties(MapProperties properties) { map_.levels.back().properties = std::move(properties); }
    /// For the newest piece.
    void set_piece_properties(MapProperties properties);

    /// The same note is kept once.
    void note(Problem problem);

    MapFile finish() { return std::move(map_); }

private:
    Point in_tiles(Spot spot) const;

    bool keeps_art_;
    std::span<const TileRange> named_tiles_;
    MapFile map_;
    MapTileLayer* art_layer_ = nullptr;
    std::int64_t tiles_ = 0;
    double tile_width_ = 1;
    std::map<std::string, std::int32_t, std::less<>> name_ids_;
    std::map<MapSort, std::int32_t> sort_ids_;
    /// Properties go by their name in lower case.
    std::map<std::int32_t, std::string> property_of_name_;
    std::map<std::string, std::size_t> values_of_property_;
    std::uintmax_t bytes_ = 0;
    std::size_t corners_ = 0;
    std::int64_t cells_ = 0;
    std::int64_t pieces_ = 0;
};

void read_tiled(const Node& root, const Path& path, MapBuilder& builder);
void read_ldtk(const Node& root, const Path& path, MapBuilder& builder);

}  // namespace stagesmith::io::maps
