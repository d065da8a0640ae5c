#include "generators/run/hero_params.hpp"

#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

constexpr Limits speed_limits{100, 2000 * one};
constexpr Limits gravity_limits{100, 20'000 * one};

struct JumpSize {
    std::int64_t gap = 0;
    std::int64_t rise = 0;
};

JumpSize jump_size(const Params& params) {
    if (params.jump_speed <= 0) return {params.max_gap, params.max_rise};
    const std::int64_t gravity = std::max(1, params.gravity);
    return {(2 * std::int64_t{params.run_speed} * params.jump_speed + gravity / 2) / gravity,
            (squared(params.jump_speed) + gravity) / (2 * gravity)};
}

const char* other_jump_form(const Values& values) {
    return values[find_key(generator().params, "jump_speed")].number > 0 ? "Switch to distance and height"
                                                                         : "Switch to speed and gravity";
}

Result<Values> switch_jump_form(const Values& values) {
    const Specs specs = generator().params;
    auto params = from_values<Params>(specs, values);
    const Movement jump = params.movement();
    params.max_gap = jump.max_gap;
    params.max_rise = jump.max_rise;
    if (std::exchange(params.jump_speed, 0) > 0) return to_values(specs, params);

    const std::int64_t speed = (4 * std::int64_t{jump.max_rise} * params.run_speed + jump.max_gap / 2) / jump.max_gap;
    const std::int64_t gravity = (squared(speed) + jump.max_rise) / (2 * jump.max_rise);
    if (!speed_limits.contains(speed) || !gravity_limits.contains(gravity))
        return Error{"at this run speed, the jump needs a jump speed or a gravity that is out of range"};
    params.jump_speed = static_cast<Milli>(speed);
    params.gravity = static_cast<Milli>(gravity);
    return to_values(specs, params);
}

void add_jump(SpecBuilder& specs) {
    specs.group("Jump", Stage::Library);
    specs.lock_group();
    specs.choice(
        member<&Params::reach_model>,
        {"reach_model", "Jump check",
         "Real arc needs a clear path for the body. Distances only compares gaps and heights, and ignores obstacles."},
        {{"arc", "Real arc"}, {"limits", "Distances only"}});
    specs.decimal(member<&Params::run_speed>,
                  {"run_speed", "Run speed",
                   "How fast the hero runs and steers. Without a jump speed, it only sets the pace of Play."},
                  {speed_limits, {one, 15 * one}, "units/s"});
    specs.decimal(
        member<&Params::jump_speed>,
        {"jump_speed", "Jump speed",
         "How fast the full jump leaves the ground. With it, the speeds and gravity give its distance and height."},
        {{0, speed_limits.max}, {0, 30 * one}, "units/s", "Not used"});
    specs.decimal(member<&Params::gravity>, {"gravity", "Gravity", "How quickly a fall gains speed."},
                  {gravity_limits, {5 * one, 120 * one}, "units/s²"});
    specs.only_with("jump_speed", {1, speed_limits.max});
    const Scale jump{jump_limits, {500, 6 * one}, "units"};
    specs.decimal(member<&Params::max_gap>,
                  {"max_gap", "Jump distance", "How far the full jump carries over flat ground."}, jump);
    specs.only_with("jump_speed", {0, 0});
    specs.decimal(member<&Params::max_rise>, {"max_rise", "Jump height", "How high the full jump peaks."}, jump);
    specs.only_with("jump_speed", {0, 0});
    specs.flag(member<&Params::fatal_falls>,
               {"fatal_falls", "Long falls kill", "A fall that ends too far below its take-off kills."});
    specs.decimal(member<&Params::max_drop>,
                  {"max_drop", "Longest safe fall", "The longest fall that the player survives."},
                  {{0, 500 * one}, {500, 8 * one}, "units"});
    specs.only_with("fatal_falls", {1, 1});
    specs.decimal(
        member<&Params::support_tolerance>,
        {"support_tolerance", "Entry and exit tolerance", "How far an entry or exit may be from its platform."},
        {{0, 5 * one}, {0, one}, "units"});
    const Scale body{{10, 20 * one}, {200, 3 * one}, "units"};
    specs.decimal(member<&Params::body_width>, {"body_width", "Hero's width", "The width of the player's box."}, body);
    specs.decimal(member<&Params::body_height>, {"body_height", "Hero's height", "The height of the player's box."},
                  body);
}

void add_abilities(SpecBuilder& specs) {
    specs.group("Abilities", Stage::Library);
    specs.lock_group();
    specs.count(member<&Params::air_jumps>,
                {"air_jumps", "Air jumps", "Further full jumps from any point in the air, regained on the ground."},
                {{0, 8}, {0, 3}});
    specs.decimal(member<&Params::dash_distance>,
                  {"dash_distance", "Dash distance", "The length of one level dash for each time in the air."},
                  {{0, jump_limits.max}, {0, 8 * one}, "units", "No dash"});
    specs.choice(member<&Params::wall_jump>,
                 {"wall_jump", "Wall jump",
                  "A solid's side gives a full jump. Between walls, each must face the other way than the last."},
                 {{"none", "None"}, {"between", "Between walls"}, {"any", "On any wall"}});
    specs.flag(member<&Params::drop_through>,
               {"drop_through", "Can drop through", "The hero can drop through a one-way platform."});
    specs.count(member<&Params::max_slope>,
                {"max_slope", "Steepest slope", "The hero slides down any slope that is steeper."},
                {{0, 80}, {0, 80}, "degrees"});
    specs.choice(member<&Params::least_grade>,
                 {"least_grade", "Hardest jump allowed",
                  "A room whose tightest take-off has less room for error than this grade drops out."},
                 choices_of({"exact", "hard", "medium", "easy"}));
}

}  // namespace

Movement Params::movement() const {
    const JumpSize size = jump_size(*this);
    const auto limited = [this](std::int64_t length) {
        return static_cast<Milli>(jump_speed > 0 ? std::clamp<std::int64_t>(length, jump_limits.min, jump_limits.max)
                                                 : length);
    };
    return {reach_model,  limited(size.gap), limited(size.rise), max_drop,      support_tolerance,
            body_width,   body_height,       air_jumps,          dash_distance, wall_jump,
            drop_through, fatal_falls,       max_slope,          run_speed};
}

void add_hero(SpecBuilder& specs) {
    add_jump(specs);
    add_abilities(specs);
}

std::vector<ActionSpec> hero_actions() {
    return {{"switch_jump_form", "Give as speeds or as distances",
             "Gives the same jump as a jump speed and gravity, or back as a distance and a height.", "Jump",
             switch_jump_form, other_jump_form}};
}

std::vector<Problem> check_jump(const Params& params) {
    const JumpSize size = jump_size(params);
    if (jump_limits.contains(size.gap) && jump_limits.contains(size.rise)) return {};
    constexpr std::int64_t longest_shown = 1'000'000 * one;
    const auto shown = [&](std::int64_t length) {
        return Decimal{static_cast<Milli>(std::min(length, longest_shown))};
    };
    return {{.rule = "jump-size",
             .message =
                 text("These speeds make a jump with a distance of {} and a height of {}, and each must be {} to {}.",
                      shown(size.gap), shown(size.rise), Decimal{jump_limits.min}, Decimal{jump_limits.max}),
             .remedy = "Give the speeds and gravity in the rooms' units, not in pixels.",
             .params = {"jump_speed", "gravity", "run_speed"}}};
}

}  // namespace stagesmith::run
