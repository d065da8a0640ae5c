#pragma once

#include "algo/spatial_hash.hpp"
#include "generators/job.hpp"

#include <stagesmith/rings.hpp>

#include <optional>

namespace stagesmith::rings {

// Indices into the descriptor's lists.
enum class Metric : std::uint8_t { Elements, ClosestPair, Repairs, Hostiles };
enum class Stage : std::uint8_t { Radii, Counts, Angles, Types, Repair, Clusters, Paths };
enum class Layer : std::uint8_t {
    Viewport,
    BaseRings,
    Rings,
    Wedges,
    SafeRadius,
    Clearance,
    Links,
    Paths,
    Clashes,
    Repairs,
    Elements,
    Values,
    Names,
    Edits,
};

/// An element as it was drawn, before repair has given it a place.
struct PlannedElement {
    Milli jitter = 0;  ///< Its jitter, as a share of a step.
    std::int32_t band = -1;
    bool required = false;  ///< Its band's least count needs it, so lowering the ring's count keeps it.
    MarkId mark = -1;
};

/// What each ring is to hold, before repair.
struct RingPlan {
    std::vector<std::vector<PlannedElement>> rings;
    std::vector<std::int32_t> least_counts;  ///< For each ring: elements_min, or more where its bands need that.
};

/// Each band's type, and how many elements it has so far.
struct BandUsage {
    const Params& params;
    bool is_matched = false;            ///< The least counts are placed by match_least_counts(), and not by chance.
    std::vector<std::int32_t> types{};  ///< Indices into the parameters' types.
    std::vector<std::int32_t> counts{};

    const Type& type_of(std::int32_t band) const { return params.types[types[band]]; }

    /// An element of the band, with its ring's health and reward, but no place yet.
    Element make_element(std::int32_t ring, std::int32_t band) const;
};

/// Adds elements to a layout, and finds those that a new one would be too near.
struct SpacingChecker {
    Job& job;
    const Params& params;
    Layout& layout;
    SpatialHash& hash;             ///< From the repair on, it holds the layout's elements.
    std::int64_t comparisons = 0;  ///< Of two elements' places.
    std::int64_t comparisons_when_asked = 0;

    /// An element of the layout that is too near this one, or -1.
    std::int32_t clash_of(const Element& element);

    /// Whether the job was cancelled, or has failed by making too many comparisons. It is cheap to ask.
    bool must_stop();

    void add(const Element& element);
    void truncate(std::int32_t count);
};

/// Errors that hold for every seed, and advice about the settings.
std::vector<Problem> check_params(const Params& params);

// The stages, in order. Each takes its inputs as const, and then its outputs.
void space_rings(Job& job, const Params& params, Layout& layout, std::vector<MarkId>& ring_marks);
void draw_counts(Job& job, const Params& params, const Layout& layout, RingPlan& plan);
void draw_angles(Job& job, const Params& params, const Layout& layout, RingPlan& plan);
void assign_types(Job& job, const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage);
void repair(Job& job, const Params& params, const RingPlan& plan, const std::vector<MarkId>& ring_marks, Layout& layout,
            BandUsage& usage, SpacingChecker& spacing, std::int32_t& repairs);
void grow_clusters(Job& job, const Params& params, const Layout& layout, BandUsage& usage, SpacingChecker& spacing);
void name_elements(Job& job, const Params& params, Layout& layout);
/// Numbers the elements' slots, and applies the seed's rows of `edits`. Returns whether any changed the layout.
bool apply_edits(Job& job, const Params& params, Layout& layout);
void connect(Job& job, const Params& params, Layout& layout);

/// Reports the rules that the layout breaks, and what stands outside its band or the viewport. Returns the metrics, or
/// none after a cancel.
std::vector<std::int64_t> check_rules(Job& job, const Params& params, const Layout& layout, const BandUsage& usage,
                                      std::int32_t repairs, SpacingChecker& spacing, bool is_edited);
/// Edits may move an element off its ring, or take it away, so with `is_edited` the rings' counts and angles are free.
std::vector<Problem> broken_rules(const Layout& layout, const Params& params, SpatialHash& hash, Milli& closest_pair,
                                  const std::function<bool()>& cancelled = {}, bool is_edited = false);
std::uint64_t content_hash(const Layout& layout, const Params& params);

shapes::View shape_view_of(const Layout& layout, const Params& params);
void visit_pieces(const Layout& layout, const Params& params, const PieceVisitor& visit);
void write_content(const Layout& layout, const Params& params, DataWriter& out);
/// See Level::measured_by().
std::vector<Subject> measured_subjects(const Layout& layout, const Params& params, int metric, int page);
Description describe_subject(const Layout& layout, const Params& params, Subject subject);
Description describe_place(const Layout& layout, Point point);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs(const Params& defaults);

/// Centred on the spawn; empty when there is none.
Rect viewport_frame(const Params& params);

Milli base_radius(std::int32_t ring, const Params& params);
Milli ring_step(const Params& params);

/// The most elements that a ring of this radius holds at min_distance and min_angle, up to elements_max.
std::int32_t capacity_at(Milli radius, const Params& params);

/// The least distance between the centres of two elements of these sizes.
inline Milli clearance(Milli size, Milli other_size, const Params& params) {
    return std::max(params.min_distance, (size + other_size + 1) / 2);
}
Milli widest_clearance(const Params& params);

/// Even steps, with odd rings turned by half a step. `jitter` is a share of a step.
inline Angle slot_angle(std::int32_t ring, std::int32_t slot, std::int32_t count, Milli jitter) {
    return within_a_turn((slot * one + ring % 2 * one / 2 + jitter) * (full_turn / one) / count);
}

/// How far a ring is outside a band, from 0 to 1.
Milli distance_to(const Band& band, std::int32_t ring, const Params& params);

inline bool allows_hostiles(const Params& params, const Layout& layout, std::int32_t ring) {
    return layout.radii[ring] >= params.spawn_safe_radius;
}

/// From 0 for the inner ring to 1 for the outer.
Milli place_of(std::int32_t ring, const Params& params);

/// For each ring, the band of each element that the bands' least counts put on it. It finds a way whenever there is
/// one, and otherwise reports the bands that conflict.
std::optional<std::vector<std::vector<std::int32_t>>> match_least_counts(Job& job, const Params& params,
                                                                         const Layout& layout, const BandUsage& usage,
                                                                         Rng& rng);

/// Moves the bands between each ring's slots, so that the rarer ones stand evenly round the circle.
void spread_types(const BandUsage& usage, RingPlan& plan, Rng rng);
/// The position of the type with this name, or -1.
std::int32_t find_type(const Params& params, std::string_view name);
/// An element of the type, with its ring's health and reward, but no place yet.
Element make_element(const Params& params, std::int32_t ring, std::int32_t type_id);

/// A band that may put an element on the ring, drawn by weight; -1 when there is none.
std::int32_t draw_band(const Params& params, const BandUsage& usage, std::int32_t ring, bool hostile_allowed, Rng& rng);

/// When the ring starts to fade in. The spawn, at ring -1, starts at once, and the outer ring ends on time.
std::int32_t reveal_delay(std::int32_t ring, const Params& params);
std::int32_t reveal_fade(const Params& params);

MarkId trace_ring(Job& job, const Params& params, const Layout& layout, std::int32_t ring);
std::string_view type_name_of(const Element& element, const Params& params);
const std::string& class_name_of(const Element& element, const Params& params);

MarkId trace_symbol(Trace& trace, const Element& element, const Params& params, Subject subject = {});

/// Draws an element of the layout where it ends up, with its clearance.
void trace_element(Job& job, const Params& params, const Layout& layout, std::int32_t id);

}  // namespace stagesmith::rings
