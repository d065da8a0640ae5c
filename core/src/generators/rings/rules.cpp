#include "generators/edit_rows.hpp"
#include "generators/rings/lanes.hpp"

namespace stagesmith::rings {
namespace {

/// Beyond about this many, a player can no longer take a layout in at a glance.
constexpr std::int32_t most_readable = 100;

/// Returns the least distance between two elements.
Milli check_spacing(std::span<const Element> elements, const Params& params, SpatialHash& hash, RuleViolations& faults,
                    const std::function<bool()>& cancelled) {
    // Any one pair bounds the closest, so looking that far finds it.
    std::int64_t closest = std::numeric_limits<std::int64_t>::max();
    for (std::size_t id = 1; id < elements.size(); ++id)
        closest = std::min(closest, distance_squared(elements[id - 1].position, elements[id].position));
    hash.reset(std::max(widest_clearance(params), static_cast<Milli>(square_root(closest)) + 1), count_of(elements));
    for (std::int32_t id = 0; id < count_of(elements); ++id) {
        if (id % 256 == 255 && cancelled && cancelled()) break;
        const Element& element = elements[id];
        const std::int32_t other = hash.any_near(element.position, [&](std::int32_t near) {
            const std::int64_t apart = distance_squared(element.position, elements[near].position);
            closest = std::min(closest, apart);
            return apart < squared(params.min_distance) || 4 * apart < squared(element.size + elements[near].size);
        });
        if (other >= 0)
            faults.add("spacing",
                       text("Elements {} and {} are {} apart, and need {}.", other, id,
                            Decimal{square_root(distance_squared(element.position, elements[other].position))},
                            Decimal{clearance(element.size, elements[other].size, params)}),
                       subject(SubjectKind::Element, id));
        hash.add(element.position);
    }
    return static_cast<Milli>(square_root(closest));
}

void check_rings(const Layout& layout, const Params& params, RuleViolations& faults) {
    std::vector<Angle> angles;
    angles.reserve(params.elements_max);
    auto element = layout.elements.begin() + 1;
    for (std::int32_t ring = 0; ring < count_of(layout.radii); ++ring) {
        const Subject which = subject(SubjectKind::Ring, ring);
        if (ring > 0 && layout.radii[ring] <= layout.radii[ring - 1])
            faults.add("ring-order", text("Ring {} crosses the one inside it.", ring), which);
        angles.clear();
        for (; element != layout.elements.end() && element->ring == ring && element->parent < 0; ++element)
            angles.push_back(element->angle);
        if (!Limits{params.elements_min, params.elements_max}.contains(count_of(angles)))
            faults.add("ring-count", text("Ring {} holds {} element{s}.", ring, angles.size()), which);
        std::sort(angles.begin(), angles.end());
        for (std::size_t i = 0; i < angles.size(); ++i) {
            const Angle next = i + 1 < angles.size() ? angles[i + 1] : angles[0] + full_turn;
            if (next - angles[i] < params.min_angle)
                faults.add("ring-angle",
                           text("Two elements of ring {} are {}° apart.", ring, Decimal{next - angles[i]}), which);
        }
    }
}

void check_lanes(const Layout& layout, const Params& params, RuleViolations& faults) {
    const bool has_starts = !params.path_start_type.empty();
    const std::vector<std::int32_t> starts =
        has_starts ? lane_starts(params, layout) : std::vector<std::int32_t>(params.path_count, -1);
    if (starts.size() != layout.paths.size())
        faults.add("lane", text("{} lane{s} should start, and {} do.", starts.size(), layout.paths.size()));
    if (starts.empty() || starts.size() != layout.paths.size()) return;
    const LaneClearance clearance(params, layout);
    for (std::int32_t lane = 0; lane < count_of(starts); ++lane) {
        const std::span<const Point> chain = layout.paths[lane];
        const Subject which = subject(SubjectKind::Path, lane);
        if (chain.back() != Point{} || (has_starts && chain.front() != layout.elements[starts[lane]].position))
            faults.add("lane", text("Lane {} does not lead from its start to the centre.", lane), which);
        for (std::size_t first = 0; first + 3 < chain.size(); first += 3) {
            const std::int32_t element = clearance.element_in_the_way(chain.subspan(first, 4), starts[lane], false);
            if (element >= 0)
                faults.add("lane-clearance", text("Lane {} comes too near element {}.", lane, element), which);
        }
    }
}

void warn_about_viewport(Job& job, const Params& params, const Layout& layout) {
    const Rect frame = viewport_frame(params);
    if (frame.empty()) return;
    const std::vector<Element>& elements = layout.elements;
    const auto is_outside = [&](const Element& element) {
        return !frame.contains(Rect::between(element.position, element.position).grown(element.size / 2));
    };
    const auto first = std::find_if(elements.begin(), elements.end(), is_outside);
    if (first == elements.end()) return;
    job.report({.severity = Severity::Warning,
                .rule = "outside-viewport",
                .message = text("The {} by {} viewport cuts off {} element{s}.", Decimal{frame.width},
                                Decimal{frame.height}, std::count_if(first, elements.end(), is_outside)),
                .remedy = "Use Fit to viewport, or lower the outer radius.",
                .params = {"radius_max", "viewport"},
                .subject = subject(SubjectKind::Element, static_cast<std::int32_t>(first - elements.begin()))});
}

/// Where a ring's own bands have no type left, the nearest band that has one is used.
void warn_about_bands(Job& job, const Params& params, const Layout& layout, const BandUsage& usage) {
    std::vector<bool> is_allowed;  // For each type, on `ring`.
    std::int32_t ring = -1;
    std::int32_t first = 0;
    std::int32_t count = 0;
    for (std::int32_t id = 1; id < count_of(layout.elements); ++id) {
        const Element& element = layout.elements[id];
        if (std::exchange(ring, element.ring) != element.ring) {
            is_allowed.assign(params.types.size(), false);
            for (std::int32_t band = 0; band < count_of(params.bands); ++band) {
                if (distance_to(params.bands[band], ring, params) == 0) is_allowed[usage.types[band]] = true;
            }
        }
        if (element.slot < first_added_slot && !is_allowed[element.generated_type] && count++ == 0) first = id;
    }
    if (count == 0) return;
    const Element& example = layout.elements[first];
    job.report(
        {.severity = Severity::Warning,
         .rule = "outside-band",
         .message =
             text("A ring's own bands had no type left for {} element{s}, so the nearest band was used. The first "
                  "is of type {}, on ring {}.",
                  count, params.types[example.generated_type].name, example.ring),
         .remedy =
             "Raise the maximum count of the bands that cover that ring, or add a band with no limit that covers it.",
         .params = {"bands"},
         .subject = subject(SubjectKind::Element, first)});
}

}  // namespace

std::vector<Problem> broken_rules(const Layout& layout, const Params& params, SpatialHash& hash, Milli& closest_pair,
                                  const std::function<bool()>& cancelled, bool is_edited) {
    RuleViolations faults;
    closest_pair = check_spacing(layout.elements, params, hash, faults, cancelled);
    if (!is_edited) check_rings(layout, params, faults);
    if (params.path_mode == PathMode::Between) check_lanes(layout, params, faults);
    // A position on a ring that stands exactly at the safe radius may be rounded a thousandth inwards.
    const std::int64_t safe = squared(std::max(0, params.spawn_safe_radius - 2));
    for (std::int32_t id = 1; id < count_of(layout.elements); ++id) {
        const Element& element = layout.elements[id];
        if (params.types[element.type].hostile && distance_squared(element.position, {}) < safe) {
            faults.add("safe-radius", text("Element {} is hostile, and inside the safe radius.", id),
                       subject(SubjectKind::Element, id));
        }
    }
    return faults.take();
}

std::vector<std::int64_t> check_rules(Job& job, const Params& params, const Layout& layout, const BandUsage& usage,
                                      std::int32_t repairs, SpacingChecker& spacing, bool is_edited) {
    const std::vector<Element>& elements = layout.elements;
    Milli closest_pair = 0;
    std::vector<Problem> faults =
        broken_rules(layout, params, spacing.hash, closest_pair, [&] { return job.cancelled(); }, is_edited);
    if (is_edited) std::ranges::for_each(faults, blame_edits);
    if (job.failed()) return {};
    job.report(faults);
    warn_about_bands(job, params, layout, usage);
    warn_about_viewport(job, params, layout);
    const std::int32_t count = count_of(elements) - 1;
    if (count > most_readable) {
        job.report({.severity = Severity::Advice,
                    .rule = "many-elements",
                    .message = text("{} elements are hard to read at a glance.", count),
                    .remedy = text("Keep to about {}, with fewer rings, elements or clusters.", most_readable),
                    .params = {"elements_max", "ring_count"}});
    }
    const auto hostiles = std::count_if(elements.begin() + 1, elements.end(),
                                        [&](const Element& element) { return params.types[element.type].hostile; });
    return EnumTable<Metric::Hostiles, std::int64_t>{{Metric::Elements, whole_metric(count)},
                                                     {Metric::ClosestPair, closest_pair},
                                                     {Metric::Repairs, whole_metric(repairs)},
                                                     {Metric::Hostiles, whole_metric(hostiles)}}
        .list();
}

}  // namespace stagesmith::rings
