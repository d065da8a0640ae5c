#include "generators/rings/stages.hpp"

#include <stagesmith/trace/element_roles.hpp>

namespace stagesmith::rings {
namespace {

/// The hash's cells fit the largest type, so far smaller ones crowd them, and then the work grows with the square of
/// their number. The largest layout of like sizes takes under a second.
constexpr std::int64_t most_comparisons = 2'000'000'000;
constexpr std::int64_t comparisons_between_asking = 1'000'000;

constexpr Role role_of(Look look) {
    return element_roles[static_cast<int>(look)];
}
static_assert(role_of(Look::Enemy) == Role::Enemy && role_of(Look::Elite) == Role::Elite &&
              role_of(Look::Boss) == Role::Boss && role_of(Look::Prop) == Role::Prop &&
              role_of(Look::Trap) == Role::Trap && role_of(Look::Chest) == Role::Chest &&
              element_roles.back() == Role::Player);

}  // namespace

Milli widest_clearance(const Params& params) {
    Milli largest = params.spawn_size;
    for (const Type& type : params.types) largest = std::max(largest, type.size);
    return clearance(largest, largest, params);
}

std::int32_t reveal_fade(const Params& params) {
    return params.reveal_ms / 4;
}

std::int32_t reveal_delay(std::int32_t ring, const Params& params) {
    return (ring + 1) * (params.reveal_ms - reveal_fade(params)) / params.ring_count;
}

std::int32_t find_type(const Params& params, std::string_view name) {
    const auto type =
        std::ranges::find_if(params.types, [&](const Type& known) { return same_name(known.name, name); });
    return type == params.types.end() ? -1 : static_cast<std::int32_t>(type - params.types.begin());
}

Element BandUsage::make_element(std::int32_t ring, std::int32_t band) const {
    return rings::make_element(params, ring, types[band]);
}

Element make_element(const Params& params, std::int32_t ring, std::int32_t type_id) {
    const Type& type = params.types[type_id];
    return {.ring = ring,
            .type = type_id,
            .size = type.size,
            .health = (params.health_base + std::int64_t{params.health_per_ring} * ring) * type.health / one,
            .reward = (one + std::int64_t{params.reward_per_ring} * ring) * type.reward / one,
            .reveal_ms = reveal_delay(ring, params)};
}

std::int32_t SpacingChecker::clash_of(const Element& element) {
    return hash.any_near(element.position, [&](std::int32_t id) {
        ++comparisons;
        const Element& other = layout.elements[id];
        return distance_squared(element.position, other.position) <
               squared(clearance(element.size, other.size, params));
    });
}

bool SpacingChecker::must_stop() {
    if (job.failed() || comparisons < comparisons_when_asked + comparisons_between_asking) return job.failed();
    comparisons_when_asked = comparisons;
    if (!job.cancelled() && comparisons > most_comparisons) {
        job.report({.rule = "too-crowded",
                    .message = "So many small elements beside so large a type would take too long to space out.",
                    .remedy = "Ask for fewer elements, or shrink the largest type or the spawn.",
                    .params = {"elements_max", "ring_count", "cluster_chance", "types", "spawn_size"}});
    }
    return job.failed();
}

void SpacingChecker::add(const Element& element) {
    layout.elements.push_back(element);
    hash.add(element.position);
}

void SpacingChecker::truncate(std::int32_t count) {
    layout.elements.resize(count);
    hash.truncate(count);
}

std::string_view type_name_of(const Element& element, const Params& params) {
    return element.type < 0 ? "spawn" : std::string_view(params.types[element.type].name);
}

const std::string& class_name_of(const Element& element, const Params& params) {
    return element.type < 0 ? params.spawn_class : params.types[element.type].class_name;
}

MarkId trace_symbol(Trace& trace, const Element& element, const Params& params, Subject subject) {
    const Role role = element.type < 0 ? element_roles.back() : role_of(params.types[element.type].look);
    const MarkId mark = trace.symbol({Layer::Elements, role, subject}, element.position, element.size);
    trace.set_entity(mark, class_name_of(element, params), {element.position, element.size});
    return trace.delay(mark, element.reveal_ms);
}

void trace_element(Job& job, const Params& params, const Layout& layout, std::int32_t id) {
    const Element& element = layout.elements[id];
    Trace& trace = *job.trace;
    trace_symbol(trace, element, params, subject(SubjectKind::Element, id));
    trace.delay(trace.circle({Layer::Clearance, Role::Clearance}, element.position,
                             std::max(params.min_distance, element.size) / 2),
                element.reveal_ms);
}

}  // namespace stagesmith::rings
