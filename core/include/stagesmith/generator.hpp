#pragma once

#include <stagesmith/context.hpp>
#include <stagesmith/grid/floor.hpp>
#include <stagesmith/grid/pacing.hpp>
#include <stagesmith/level_piece.hpp>
#include <stagesmith/params/preset.hpp>
#include <stagesmith/shapes.hpp>
#include <stagesmith/trace/role.hpp>

#include <memory>
#include <optional>

namespace stagesmith {

/// A bit for each of a generator's layers.
using LayerSet = std::uint32_t;

template <class... Layer>
constexpr LayerSet layer_set(Layer... layers) {
    return (LayerSet{0} | ... | (LayerSet{1} << static_cast<int>(layers)));
}

struct StageSpec {
    std::string key;
    std::string label;
    std::string help;
    LayerSet explained_by = 0;  ///< Shown during this stage, whatever the finished view has on.
};

/// Layers are drawn in the order in which they are listed.
struct LayerSpec {
    std::string key;
    std::string label;
    std::string help;
    Role swatch = Role::None;
    bool shown = false;       ///< In the finished view, until the designer chooses otherwise.
    bool occasional = false;  ///< Many presets leave it empty, so the editor lists it only while it is not.
};

struct MetricSpec {
    std::string key;
    std::string label;
    std::string help;
    std::vector<std::string> params;  ///< Keys of the parameters that move it most, the likeliest first.
};

/// What one level adds to its generator's survey.
struct Tally {
    std::vector<std::int32_t> parts;                    ///< Each use of one of the survey's parts.
    std::vector<std::pair<std::int32_t, Milli>> curve;  ///< Positions, in their order along the level, and values.
};

/// What a batch counts beside the metrics: how often each authored part is used, and one value along the level.
struct Survey {
    std::string parts_key;
    std::string curve_key;  ///< Empty for a generator with no such value.
    std::vector<std::string> (*parts)(const Preset&) = nullptr;
    std::string (*position_name)(std::int32_t) = nullptr;
    std::string parts_label{};  ///< What the editor calls the parts, where their key will not do.
};

/// A change to several parameters at once, which the editor offers as a button and the command line as --apply.
struct ActionSpec {
    std::string key;
    std::string label;
    std::string help;
    std::string group;  ///< The button closes this group of parameters.

    /// An error says why it does not apply to these values.
    Result<Values> (*apply)(const Values&) = nullptr;
    /// For an action that switches back and forth: the label for the way that it goes from these values.
    const char* (*label_from)(const Values&) = nullptr;

    std::string label_for(const Values& values) const { return label_from ? label_from(values) : label; }
};

/// Boxes of whole units that a designer fixes on the canvas, and that generation works around. They are the rows of a
/// table, whose first five columns are the page, x, y, width and height.
struct PinSpec {
    int param = -1;  ///< -1 for a generator without pins.
    std::string noun{};
    int kind = 0;             ///< Of the subjects that can be pinned.
    int layer = 0;            ///< The layer that shows the pins.
    std::int32_t margin = 0;  ///< Units that a pin keeps from the level's edge.
};

/// What the editor says about a thing under the pointer, or selected.
struct Description {
    struct Fact {
        std::string label;
        std::string value;
    };
    std::string title{};  ///< Empty when there is nothing to say.
    std::vector<Fact> facts{};
};

/// A level from any generator.
class Level {
public:
    virtual ~Level() = default;

    virtual const Report& report() const = 0;
    virtual Report& report() = 0;

    /// For a finished level.
    virtual void tally(Tally& into) const = 0;

    /// Writes the content's fields into the object that is open.
    virtual void write(DataWriter& out) const = 0;

    /// Any subject and page may be asked for, even one that this level lacks.
    virtual Description describe(Subject subject, int page) const = 0;

    /// `point` is in the trace's coordinates.
    virtual Description describe_point(Point point, int page) const = 0;

    /// The row of the pins' table that keeps the subject as it is. For one that is pinned already, it is
    /// the row that keeps this level once further pins are added. Empty when it cannot be pinned.
    virtual Values pin_for(Subject subject, int page) const = 0;

    // A finished level shows its content in one of two views, which is all that exporters read of it.
    virtual std::optional<grid::View> grid_view() const { return std::nullopt; }
    virtual std::optional<shapes::View> shape_view() const { return std::nullopt; }

    /// For a finished level.
    virtual void for_each_piece(const PieceVisitor& /*visit*/) const {}
    /// The rooms that a player enters on the way to the boss, for a level that has such a way.
    virtual std::span<const grid::SolutionStep> solution() const { return {}; }
    /// For a finished level: the things on one page that a metric counts or measures, such as every enemy, or the
    /// boss's room and the start room. `metric` is a position in the generator's metrics. Any page may be asked for.
    virtual std::vector<Subject> measured_by(int /*metric*/, int /*page*/) const { return {}; }

    /// The generator's own content, such as `content<dungeon::Dungeon>()`. Null when it is of another type.
    template <class Content>
    const Content* content() const {
        return static_cast<const Content*>(content_of_type(type_tag<Content>));
    }

private:
    virtual const void* content_of_type(TypeTag /*type*/) const { return nullptr; }
};

/// A preset with the work that no seed affects already done. Many threads may call it at once.
using Recipe = std::function<std::unique_ptr<Level>(Seed, Context&)>;

/// All that the editor and the command line know of a generator.
struct Generator {
    std::string key;
    std::string label;
    int version = 1;
    std::vector<ParamSpec> params;
    std::vector<StageSpec> stages;
    std::vector<LayerSpec> layers;
    std::vector<MetricSpec> metrics;
    std::vector<ActionSpec> actions{};
    const Survey* survey = nullptr;
    PinSpec pins{};
    std::string page_noun{};      ///< What its trace's pages are called, if it can have several.
    Milli pixels_per_unit = one;  ///< The scale of an exported picture, and of the editor's 100 % zoom.
    int library_param = -1;       ///< The parameter that names a library of `library_kind`, if one does.

    /// `cancelled` may be empty. Once it answers true, the recipe makes only "cancelled" errors.
    Recipe (*prepare)(const Preset&, const std::function<bool()>& cancelled) = nullptr;

    /// A unit may mean a pixel or a metre, so a level that would be tiny at `pixels_per_unit` is drawn larger.
    bool has_free_units = false;

    /// The fields that this version's level files have gained since it was released, each after the key of the object
    /// or list that holds it, as in "floors.connections". An older file may lack these, and no others.
    std::vector<std::string> added_fields{};

    /// The kind of authored parts that it draws on, as its key in io::library_kinds().
    std::string library_kind = "rooms";
    std::int32_t default_attempts = 1;
    /// The table of hand edits, if it has one. A row's first column is its seed, as text.
    int edits_param = -1;
    /// The parameters as they were before rooms were pinned from a level; nothing when none was. Pinning keeps a level
    /// only if it keeps its attempt too, and these say which attempt that was.
    std::optional<Values> (*before_pinning)(const Values&) = nullptr;
    std::string description{};  ///< One sentence on what it makes.

    /// Such as "dungeon" for version 1, and "dungeon@2".
    std::string versioned_name() const;

    LayerSet default_layers() const;
    /// It has no rooms, which come from files; io::default_preset() has them.
    Preset default_preset() const;
};

/// Every version of every generator, the older versions first.
std::span<const Generator* const> generators();

Result<const Generator*> find_generator(std::string_view key, int version);

/// Takes "NAME@N", or a bare name, which always means version 1.
Result<const Generator*> find_generator(std::string_view name);

/// The version that the editor offers.
Result<const Generator*> newest_generator(std::string_view key);

/// The generator's recipe, with the preset's requirements as further rules, and with its attempts. `cancelled` may be
/// empty.
Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);

std::unique_ptr<Level> generate(const Preset& preset, Context& context);
std::unique_ptr<Level> generate(const Preset& preset);

}  // namespace stagesmith
