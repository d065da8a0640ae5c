#include "generators/edit_rows.hpp"
#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

std::vector<StageSpec> stage_specs() {
    const LayerSet base = layer_set(Layer::Rings, Layer::Elements);
    const EnumTable<Stage::Paths, StageSpec> specs{
        {Stage::Radii,
         {"radii", "Radii", "Spaces the rings evenly, and moves each a little.", base | layer_set(Layer::BaseRings)}},
        {Stage::Counts, {"counts", "Counts", "Draws how many elements each ring holds.", base}},
        {Stage::Angles,
         {"angles", "Angles", "Spaces each ring's elements evenly, and moves each a little.",
          base | layer_set(Layer::Wedges)}},
        {Stage::Types,
         {"types", "Types", "Gives each element a type from the bands.",
          base | layer_set(Layer::SafeRadius, Layer::Values)}},
        {Stage::Repair,
         {"repair", "Repair", "Nudges elements until every pair keeps its distance.",
          base | layer_set(Layer::Clashes, Layer::Repairs, Layer::Clearance)}},
        {Stage::Clusters,
         {"clusters", "Clusters", "Grows small rings around some elements.", base | layer_set(Layer::Clearance)}},
        {Stage::Paths,
         {"paths", "Paths", "Adds paths and links, and checks every rule.",
          base | layer_set(Layer::Links, Layer::Paths)}},
    };
    return specs.list();
}

std::vector<LayerSpec> layer_specs() {
    const EnumTable<Layer::Edits, LayerSpec> specs{
        {Layer::Viewport, {"viewport", "Viewport", "The screen's frame, when one is chosen.", Role::Viewport, true}},
        {Layer::BaseRings,
         {"base_rings", "Rings before jitter", "Where each ring stands before jitter.", Role::BaseRing}},
        {Layer::Rings, {"rings", "Rings", "The rings, and those of clusters.", Role::Ring, true}},
        {Layer::Wedges,
         {"wedges", "Jitter wedges", "Each element's base angle, and how far jitter may move it.", Role::Wedge}},
        {Layer::SafeRadius, {"safe_radius", "Safe radius", "Nothing hostile stands inside it.", Role::SafeZone, true}},
        {Layer::Clearance, {"clearance", "Clearance discs", "The space that each element keeps.", Role::Clearance}},
        {Layer::Links, {"links", "Links", "The unlock tree.", Role::Link, true}},
        {Layer::Paths, {"paths", "Paths", "Routes from the outer ring to the centre.", Role::Trail, true}},
        {Layer::Clashes, {"clashes", "Clashes", "The pairs that were too near before repair.", Role::Clash}},
        {Layer::Repairs, {"repairs", "Repair moves", "How repair moved each element.", Role::Nudge}},
        {Layer::Elements, {"elements", "Elements", "The spawn, and all that stands on the rings.", Role::Enemy, true}},
        {Layer::Values,
         {"values", "Health and reward", "An enemy's health, and the reward multiplier, on each ring.", Role::Note}},
        {Layer::Names, {"names", "Names", "The name of each element that has one.", Role::Note, true, true}},
        {Layer::Edits, edits_layer_spec()},
    };
    return specs.list();
}

std::vector<MetricSpec> metric_specs() {
    const EnumTable<Metric::Hostiles, MetricSpec> specs{
        {Metric::Elements,
         {"element_count",
          "Elements",
          "Elements on rings and in clusters, without the spawn.",
          {"elements_min", "elements_max", "ring_count", "cluster_chance"}}},
        {Metric::ClosestPair,
         {"closest_pair",
          "Smallest distance",
          "The least distance between two centres.",
          {"min_distance", "radius_max"}}},
        {Metric::Repairs,
         {"repair_count",
          "Spacing repairs",
          "Elements that repair moved or took away.",
          {"radius_max", "angle_jitter", "elements_max", "min_distance"}}},
        {Metric::Hostiles,
         {"hostile_count",
          "Hostile elements",
          "Elements of a hostile type.",
          {"elements_min", "elements_max", "ring_count"}}},
    };
    return specs.list();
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

Generator describe_generator(const Params& defaults) {
    Generator made;
    made.key = "rings";
    made.label = "Rings";
    made.description = "An arena, tower-defence lanes or a skill tree, on concentric rings.";
    made.params = param_specs(defaults);
    made.stages = stage_specs();
    made.layers = layer_specs();
    made.metrics = metric_specs();
    made.actions = {{"fit_to_viewport", "Fit to viewport",
                     "Sets the radii to 15 % and 42 % of the viewport's shorter side.", "Viewport", fit_to_viewport}};
    made.edits_param = find_key(made.params, "edits");
    made.prepare = prepare;
    made.has_free_units = true;
    return made;
}

Generator describe_version_1() {
    Generator made = describe_generator({});
    made.added_fields = added_fields_and({"elements.name", "rings.cross_links", "params.path_mode",
                                          "params.path_start_type", "params.path_clearance", "params.cross_link_chance",
                                          "params.spread_types", "params.names", "params.edits"});
    return made;
}

Generator describe_version_2() {
    Generator made = describe_generator(version_2_defaults());
    made.version = 2;
    made.default_attempts = version_2_attempts;
    return made;
}

}  // namespace

const Generator& generator() {
    static const Generator descriptor = describe_version_1();
    return descriptor;
}

const Generator& version_2() {
    static const Generator descriptor = describe_version_2();
    return descriptor;
}

}  // namespace stagesmith::rings
