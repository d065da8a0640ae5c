#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet ground = layer_set(Layer::Rings, Layer::Elements);
    return {
        {"radii", "Radii", "Spaces the rings evenly, and moves each a little.", ground | layer_set(Layer::BaseRings)},
        {"counts", "Counts", "Draws how many elements each ring holds.", ground},
        {"angles", "Angles", "Spaces each ring's elements evenly, and moves each a little.",
         ground | layer_set(Layer::Wedges)},
        {"types", "Types", "Gives each element a type from the bands.",
         ground | layer_set(Layer::SafeRadius, Layer::Values)},
        {"repair", "Repair", "Nudges elements until every pair keeps its distance.",
         ground | layer_set(Layer::Clashes, Layer::Repairs, Layer::Clearance)},
        {"clusters", "Clusters", "Grows small rings around some elements.", ground | layer_set(Layer::Clearance)},
        {"paths", "Paths", "Adds paths and links, and checks every rule.",
         ground | layer_set(Layer::Links, Layer::Paths)},
    };
}

std::vector<LayerSpec> layer_specs() {
    return {
        {"viewport", "Viewport", "The screen's frame, when one is chosen.", Role::Viewport, true},
        {"base_rings", "Base rings", "Where each ring stands before jitter.", Role::BaseRing},
        {"rings", "Rings", "The rings, and those of clusters.", Role::Ring, true},
        {"wedges", "Jitter wedges", "Each element's base angle, and how far jitter may move it.", Role::Wedge},
        {"safe_radius", "Safe radius", "Nothing hostile stands inside it.", Role::SafeZone, true},
        {"clearance", "Clearance discs", "The space that each element keeps.", Role::Clearance},
        {"links", "Links", "The unlock tree.", Role::Link, true},
        {"paths", "Paths", "Routes from the outer ring to the centre.", Role::Trail, true},
        {"clashes", "Clashes", "The pairs that were too near before repair.", Role::Clash},
        {"repairs", "Repair moves", "How repair moved each element.", Role::Nudge},
        {"elements", "Elements", "The spawn, and all that stands on the rings.", Role::Enemy, true},
        {"values", "Health and reward", "An enemy's health, and the reward multiplier, on each ring.", Role::Note},
    };
}

/// In the order of judge()'s values.
std::vector<MetricSpec> metric_specs() {
    return {
        {"element_count",
         "Elements",
         "Elements on rings and in clusters, without the spawn.",
         {"elements_min", "elements_max", "ring_count", "cluster_chance"}},
        {"closest_pair", "Closest pair", "The least distance between two centres.", {"min_distance", "radius_max"}},
        {"repair_count",
         "Repairs",
         "Elements that repair moved or took away.",
         {"radius_max", "angle_jitter", "elements_max", "min_distance"}},
        {"hostile_count", "Hostiles", "Elements of a hostile type.", {"elements_min", "elements_max", "ring_count"}},
    };
}

Result<Values> fit_to_viewport(const Values& values) {
    auto params = from_values<Params>(generator().params, values);
    const Rect frame = viewport_frame(params);
    if (frame.empty()) return Error{"choose a viewport first"};
    const std::int64_t side = std::min(frame.width, frame.height);
    params.radius_min = static_cast<Milli>(side * 15 / 100);
    params.radius_max = static_cast<Milli>(side * 42 / 100);
    return to_values(generator().params, params);
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor{
        .key = "rings",
        .label = "Rings",
        .params = param_specs(),
        .stages = stage_specs(),
        .layers = layer_specs(),
        .metrics = metric_specs(),
        .actions = {{"fit_to_viewport", "Fit to viewport",
                     "Sets the radii to 15 % and 42 % of the viewport's shorter side.", "Viewport", fit_to_viewport}},
        .prepare = prepare,
        .has_free_units = true};
    return descriptor;
}

}  // namespace stagesmith::rings
