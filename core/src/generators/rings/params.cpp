#include "generators/edit_rows.hpp"
#include "generators/rings/stages.hpp"
#include "params/spec_builder.hpp"

#include <array>

namespace stagesmith::rings {
namespace {

constexpr Milli longest = 100'000 * one;
constexpr std::int32_t most_on_a_ring = 500;
static_assert(13 * most_on_a_ring < first_added_slot, "each element of a ring may have a cluster of 12");
constexpr Scale size_scale{{100, 10'000 * one}, {4 * one, 80 * one}};
constexpr Milli jitter_advised_against = 350;
constexpr Milli jitter_that_clumps = 500;

std::vector<ParamSpec> type_columns() {
    SpecBuilder specs;
    specs.text(member<&Type::name>, {"name", "Name", "The type's name in the export, and in the bands."});
    specs.text(member<&Type::class_name>, {"class", "Class", "The name that the game spawns it by."});
    specs.decimal(member<&Type::size>, {"size", "Diameter", "Its diameter."}, size_scale);
    specs.flag(member<&Type::hostile>, {"hostile", "Hostile", "It keeps out of the spawn's safe radius."});
    const Scale factor{{0, 1000 * one}, {0, 12 * one}, "×"};
    specs.decimal(member<&Type::health>, {"health", "Health multiplier", "Times its ring's health."}, factor);
    specs.decimal(member<&Type::reward>, {"reward", "Reward multiplier", "Times its ring's reward multiplier."},
                  factor);
    specs.choice(member<&Type::look>, {"symbol", "Symbol", "What it is drawn as."},
                 {{"enemy", "Triangle"},
                  {"elite", "Diamond"},
                  {"boss", "Crown"},
                  {"prop", "Dot"},
                  {"trap", "Cross"},
                  {"chest", "Chest"}});
    return specs.finish(Type{});
}

std::vector<ParamSpec> band_columns() {
    SpecBuilder specs;
    specs.name(member<&Band::type>, {"type", "Type", "The name of one of the types."}, "types");
    specs.chance(member<&Band::from>,
                 {"from", "Band starts at", "Where the band starts, from the inner ring (0) to the outer (1)."});
    specs.chance(member<&Band::to>, {"to", "Band ends at", "Where it ends. A single ring counts as the outer one."});
    specs.decimal(member<&Band::weight>, {"weight", "Weight", "How often it is drawn, beside other bands on the ring."},
                  {{0, 1000 * one}, {0, 10 * one}});
    const Scale count{{0, 50'000}, {0, 12}};
    specs.count(member<&Band::least>,
                {"least", "Minimum count", "The band always gets this many, whatever its weight."}, count);
    specs.count(member<&Band::most>, {"most", "Maximum count", "It never gets more than this; 0 for no limit."}, count);
    specs.last().zero_label = "Any";
    return specs.finish(Band{});
}

std::vector<ParamSpec> name_columns() {
    SpecBuilder specs;
    specs.text(member<&Name::name>, {"name", "Name", "One element gets it, as its name in the export."});
    specs.name(member<&Name::type>, {"type", "Type", "Only an element of this type gets it. Empty allows any."},
               "types", {{"", "Any"}});
    return specs.finish(Name{});
}

std::vector<ParamSpec> edit_columns() {
    SpecBuilder specs;
    const auto only_for = [&](EditAction first, EditAction last) {
        specs.only_with("action", {static_cast<std::int32_t>(first), static_cast<std::int32_t>(last)});
    };
    specs.text(member<&Edit::seed>, edit_seed_text);
    specs.choice(member<&Edit::action>,
                 {"action", "Action", "What it does. The centre of a cluster takes its cluster along."},
                 choices_of({"move", "add", "retype", "name", "delete"}));
    specs.count(member<&Edit::ring>, {"ring", "Ring", "The element's ring, from 0."}, {{0, 99}, {0, 12}});
    specs.count(member<&Edit::slot>,
                {"slot", "Slot",
                 "Its position among that ring's elements, from 0, before any edit. An added element has a slot of "
                 "10,000 or more."},
                {{0, 2 * first_added_slot}, {0, 24}});
    specs.name(
        member<&Edit::type>,
        {"type", "Type", "The edit applies only while the element is generated with this type. Empty allows any."},
        "types", {{"", "Any"}});
    specs.last().on_removal = OnRemoval::Keep;
    const Scale place{{-2 * longest, 2 * longest}, {-600 * one, 600 * one}, "units"};
    specs.decimal(member<&Edit::x>, {"x", "X", "Where it moves to, or is added."}, place);
    only_for(EditAction::Move, EditAction::Add);
    specs.decimal(member<&Edit::y>, {"y", "Y", "Where it moves to, or is added."}, place);
    only_for(EditAction::Move, EditAction::Add);
    specs.name(member<&Edit::new_type>, {"new_type", "New type", "The type that it changes to, or is added with."},
               "types", {{"", "None"}});
    specs.last().on_removal = OnRemoval::Keep;
    only_for(EditAction::Add, EditAction::Retype);
    specs.text(member<&Edit::name>, {"name", "Name", "The name that it gets."}, {0, 200});
    only_for(EditAction::Name, EditAction::Name);
    return specs.finish(Edit{});
}

void add_rings(SpecBuilder& specs) {
    specs.group("Radii", Stage::Radii);
    specs.count(member<&Params::ring_count>, {"ring_count", "Ring count", "A single ring stands at the least radius."},
                {{1, 100}, {1, 12}});
    specs.range(ParamKind::Decimal, member<&Params::radius_min>, member<&Params::radius_max>,
                {"radius", "Ring radius", "Of the inner and the outer ring, before jitter."},
                {{100, longest}, {40 * one, 600 * one}, "units"});
    specs.chance(
        member<&Params::radius_jitter>,
        {"radius_jitter", "Radius jitter", "How far a ring may move each way, as a share of the step between rings."});

    specs.group("Elements", Stage::Counts);
    specs.range(ParamKind::Count, member<&Params::elements_min>, member<&Params::elements_max>,
                {"elements", "Elements per ring", "Elements on each ring, without clusters."},
                {{1, most_on_a_ring}, {1, 24}});
    specs.flag(member<&Params::grow_counts>,
               {"grow_counts", "More on outer rings", "Counts grow with the radius, still within their range."});
    specs.group("Elements", Stage::Angles);
    specs.chance(
        member<&Params::angle_jitter>,
        {"angle_jitter", "Angle jitter", "How far an element may move each way, as a share of the step between them."});

    specs.group("Types", Stage::Types);
    specs.table(member<&Params::types>,
                {"types", "Element types", "What can stand on a ring: its class, size, health and reward."}, {1, 64},
                type_columns());
    specs.table(member<&Params::bands>,
                {"bands", "Bands of types", "Which types stand on which rings, with weights and limits."}, {1, 64},
                band_columns());
    specs.flag(member<&Params::spread_types>,
               {"spread_types", "Spread rare types",
                "Rare types stand at even steps round the circle, and not wherever chance puts them."});
    specs.decimal(member<&Params::spawn_safe_radius>,
                  {"spawn_safe_radius", "Safe radius around spawn",
                   "Nothing hostile has its centre nearer to the spawn than this."},
                  {{0, longest}, {0, 300 * one}, "units"});
    const Scale health{{0, 1'000'000 * one}, {0, 300 * one}};
    specs.decimal(member<&Params::health_base>,
                  {"health_base", "Health on the inner ring", "An enemy's health on the inner ring."}, health);
    specs.decimal(member<&Params::health_per_ring>,
                  {"health_per_ring", "Health per ring", "Health gained with each ring outwards."},
                  {health.limits, {0, 100 * one}});
    specs.decimal(member<&Params::reward_per_ring>,
                  {"reward_per_ring", "Reward per ring",
                   "What the reward multiplier, 1 on the inner ring, gains with each ring."},
                  {{0, 1000 * one}, {0, one}});

    specs.group("Spacing", Stage::Repair);
    specs.decimal(member<&Params::min_distance>,
                  {"min_distance", "Minimum distance apart",
                   "The least distance between any two centres, or their two radii together where that is more."},
                  {{0, 10'000 * one}, {0, 100 * one}, "units"});
    specs.decimal(member<&Params::min_angle>,
                  {"min_angle", "Minimum angle apart", "The least angle between two elements of one ring."},
                  {{0, 180 * one}, {0, 45 * one}, "degrees"});
    specs.decimal(member<&Params::nudge_angle>,
                  {"nudge_angle", "Nudge after a clash",
                   "How far a clashing element moves at a time, up to half the step between elements."},
                  {{100, 90 * one}, {one, 30 * one}, "degrees"});
}

void add_extras(SpecBuilder& specs) {
    specs.group("Clusters", Stage::Clusters);
    specs.chance(member<&Params::cluster_chance>, {"cluster_chance", "Elements with a cluster",
                                                   "The chance that an element becomes the centre of a small ring."});
    specs.range(ParamKind::Count, member<&Params::cluster_count_min>, member<&Params::cluster_count_max>,
                {"cluster_count", "Elements per cluster",
                 "Elements around a cluster's centre. It forms only where the least fit."},
                {{1, 12}, {1, 8}});
    specs.only_with("cluster_chance", {1, one});
    specs.decimal(member<&Params::cluster_radius>,
                  {"cluster_radius", "Cluster radius", "Of a cluster's ring, or more where its centre needs that."},
                  {{100, 10'000 * one}, {10 * one, 120 * one}, "units"});
    specs.only_with("cluster_chance", {1, one});

    specs.group("Links and paths", Stage::Paths);
    specs.choice(member<&Params::path_mode>,
                 {"path_mode", "Paths run",
                  "A path passes through an element on every ring, or is a lane that winds between the elements."},
                 {{"through", "Through elements"}, {"between", "Between elements"}});
    specs.name(member<&Params::path_start_type>,
               {"path_start_type", "Lanes start at",
                "A lane starts at each element of this type. When it is empty, the number of paths start from the "
                "outer ring."},
               "types", {{"", "The outer ring"}});
    specs.last().on_removal = OnRemoval::Clear;
    specs.only_with("path_mode", {1, 1});
    specs.decimal(member<&Params::path_clearance>,
                  {"path_clearance", "Lane clearance",
                   "The least distance from a lane's middle to the edge of any other element."},
                  {{0, 10'000 * one}, {0, 30 * one}, "units"});
    specs.only_with("path_mode", {1, 1});
    specs.count(member<&Params::path_count>,
                {"path_count", "Path count",
                 "Smooth routes from the outer ring to the centre. It does not count while lanes start at a type."},
                {{0, 64}, {0, 8}});
    specs.flag(member<&Params::links>,
               {"links", "Unlock tree", "Links each element to the nearest on the ring inside it."});
    specs.count(member<&Params::unlock_step>,
                {"unlock_step", "Unlock levels per link", "How much the unlock level rises along each link."},
                {{1, 1000}, {1, 10}});
    specs.only_with("links", {1, 1});
    specs.chance(member<&Params::cross_link_chance>,
                 {"cross_link_chance", "Cross-link chance",
                  "The chance that two near neighbours on a ring unlock each other too."});
    specs.only_with("links", {1, 1});
    specs.group("Names", Stage::Paths);
    specs.table(
        member<&Params::names>,
        {"names", "Element names", "Each goes to one element, by chance. Elements that are left over have none."},
        {0, 2000}, name_columns());

    specs.group("Viewport", Stage::Radii);
    specs.choice(member<&Params::viewport>,
                 {"viewport", "Viewport", "A screen to check the layout against. It never changes the layout."},
                 {{"none", "None"},
                  {"360x800", "Phone 360×800"},
                  {"800x1280", "Tablet 800×1280"},
                  {"landscape", "Wide 1280×720"},
                  {"custom", "Custom"}});
    const Scale side{{one, longest}, {200 * one, 2000 * one}, "units"};
    constexpr Limits custom{static_cast<int>(Viewport::Custom), static_cast<int>(Viewport::Custom)};
    specs.decimal(member<&Params::viewport_width>, {"viewport_width", "Viewport width", "Of a custom viewport."}, side);
    specs.only_with("viewport", custom);
    specs.decimal(member<&Params::viewport_height>, {"viewport_height", "Viewport height", "Of a custom viewport."},
                  side);
    specs.only_with("viewport", custom);

    specs.group("Spawn and reveal", Stage::Types, true);
    specs.decimal(member<&Params::spawn_size>, {"spawn_size", "Player size", "The player's diameter."}, size_scale);
    specs.text(member<&Params::spawn_class>, {"spawn_class", "Player class", "The name that the game spawns it by."});
    specs.count(
        member<&Params::reveal_ms>,
        {"reveal_ms", "Fade-in time", "The rings fade in from the centre within this time, each over a quarter of it."},
        {{0, 60'000}, {0, 3000}, "ms"});
}

void check_tables(const Params& params, std::vector<Problem>& problems) {
    std::vector<std::string> names;
    for (const Type& type : params.types) {
        const auto is_same = [&](const std::string& name) { return same_name(name, type.name); };
        if (same_name(type.name, "spawn") || std::any_of(names.begin(), names.end(), is_same)) {
            problems.push_back({.rule = "type-name",
                                .message = text("The type name '{}' is taken.", type.name),
                                .remedy = "Give the type another.",
                                .params = {"types"}});
        }
        names.push_back(type.name);
    }
    if (params.path_mode == PathMode::Between && !params.path_start_type.empty() &&
        find_type(params, params.path_start_type) < 0) {
        problems.push_back(
            {.rule = "lane-start",
             .message = text("Lanes start at the type '{}', and no type is called that.", params.path_start_type),
             .remedy = "Choose one of the types.",
             .params = {"path_start_type"}});
    }
    const auto has_no_type = [&](const Name& name) { return !name.type.empty() && find_type(params, name.type) < 0; };
    if (const auto name = std::ranges::find_if(params.names, has_no_type); name != params.names.end()) {
        problems.push_back(
            {Severity::Warning,
             "unknown-name",
             text("The name '{}' is for the type '{}', and no type is called that.", name->name, name->type),
             "Choose another type, or remove the row.",
             {"names"}});
    }
    for (std::size_t row = 0; row < params.bands.size(); ++row) {
        const Band& band = params.bands[row];
        const auto fail = [&](const std::string& why, const char* remedy) {
            problems.push_back(
                {.rule = "band", .message = text("Band {}: {}", row + 1, why), .remedy = remedy, .params = {"bands"}});
        };
        if (std::none_of(names.begin(), names.end(),
                         [&](const std::string& name) { return same_name(name, band.type); })) {
            const std::string unknown = unknown_name("type", band.type, names);
            fail(unknown.ends_with('?') ? unknown : unknown + ".", "Correct the name, or add the type.");
        }
        if (band.from > band.to) fail("it ends before it starts.", "Swap its ends.");
        if (band.most > 0 && band.least > band.most)
            fail("its minimum count is above its maximum.", "Lower the first or raise the second.");
    }
}

void check_space(const Params& params, std::vector<Problem>& problems) {
    constexpr Milli least_step = 10;
    const std::int32_t capacity = capacity_at(params.radius_min, params);
    if (params.ring_count > 1 && ring_step(params) < least_step) {
        problems.push_back({.rule = "rings-coincide",
                            .message = text("{} rings cannot stand apart between radii {} and {}.", params.ring_count,
                                            Decimal{params.radius_min}, Decimal{params.radius_max}),
                            .remedy = "Raise the outer radius, or use one ring.",
                            .params = {"radius_max", "ring_count", "radius_min"}});
    } else if (params.radius_min < params.min_distance) {
        problems.push_back({.rule = "ring-overfull",
                            .message = text("Ring 0, at radius {}, holds nothing: the spawn needs {} around it.",
                                            Decimal{params.radius_min}, Decimal{params.min_distance}),
                            .remedy = "Raise the inner radius, or lower the minimum distance.",
                            .params = {"radius_min", "min_distance"}});
    } else if (capacity < params.elements_min) {
        const bool by_angle = params.min_angle * params.elements_min > full_turn;
        problems.push_back(
            {.rule = "ring-overfull",
             .message = text("Ring 0, at radius {}, holds {} element{s} that are {} and {}° apart, and {} are needed.",
                             Decimal{params.radius_min}, capacity, Decimal{params.min_distance},
                             Decimal{params.min_angle}, params.elements_min),
             .remedy = by_angle
                           ? "Lower the least elements per ring or the minimum angle."
                           : "Raise the inner radius, or lower the least elements per ring or the minimum distance.",
             .params = by_angle ? std::vector<std::string>{"elements_min", "min_angle"}
                                : std::vector<std::string>{"radius_min", "elements_min", "min_distance"}});
    }
}

}  // namespace

Params version_2_defaults() {
    Params params;
    params.path_mode = PathMode::Between;
    params.cross_link_chance = 150;
    params.spread_types = true;
    return params;
}

std::vector<ParamSpec> param_specs(const Params& defaults) {
    SpecBuilder specs;
    add_rings(specs);
    add_extras(specs);
    specs.group("Hand edits", Stage::Paths);
    specs.table(member<&Params::edits>, edits_text, edit_row_limits, edit_columns());
    specs.reroll<Params>(Stage::Radii, {"reroll_radii", "Ring positions", "Moves the rings again."});
    specs.reroll<Params>(Stage::Counts, {"reroll_counts", "Element counts", "Keeps the rings, and draws new counts."});
    specs.reroll<Params>(Stage::Angles,
                         {"reroll_angles", "Element angles", "Keeps the counts, and moves the elements again."});
    specs.reroll<Params>(Stage::Types, {"reroll_types", "Choice of types", "Keeps the angles, and draws new types."});
    specs.reroll<Params>(Stage::Clusters, {"reroll_clusters", "Cluster positions",
                                           "Keeps the rings' elements, and grows other clusters."});
    specs.reroll<Params>(Stage::Paths,
                         {"reroll_paths", "Paths and names",
                          "Keeps every element, and draws the paths' starts, the cross-links and the names again."});
    return specs.finish(defaults);
}

Rect viewport_frame(const Params& params) {
    const std::array<Point, 5> sizes{{{},
                                      Point{360, 800} * one,
                                      Point{800, 1280} * one,
                                      Point{1280, 720} * one,
                                      {params.viewport_width, params.viewport_height}}};
    const Point size = sizes[static_cast<int>(params.viewport)];
    return {-size.x / 2, -size.y / 2, size.x, size.y};
}

std::vector<Problem> check_params(const Params& params) {
    const Specs specs = generator().params;
    // A single ring has no outer radius to be in order with.
    Params checked = params;
    if (params.ring_count == 1) checked.radius_max = std::max(params.radius_max, params.radius_min);
    std::vector<Problem> problems = check_values(specs, to_values(specs, checked));
    if (!problems.empty()) return problems;
    check_tables(params, problems);
    check_space(params, problems);
    if (params.angle_jitter > jitter_advised_against) {
        const bool clumps = params.angle_jitter > jitter_that_clumps;
        problems.push_back({.severity = clumps ? Severity::Warning : Severity::Advice,
                            .rule = "angle-jitter",
                            .message = clumps ? "Above 50 % of a step, elements can pass each other, and they clump."
                                              : "Above 35 % of a step, the rings start to look uneven.",
                            .remedy = "Lower the angle jitter to 35 % or less.",
                            .params = {"angle_jitter"}});
    }
    return problems;
}

}  // namespace stagesmith::rings
