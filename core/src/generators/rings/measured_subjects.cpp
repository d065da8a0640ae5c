#include "generators/rings/stages.hpp"

#include <numeric>

namespace stagesmith::rings {
namespace {

/// The spawn may be one of the two.
std::vector<Subject> closest_elements(const std::vector<Element>& elements) {
    std::vector<std::int32_t> from_left(elements.size());
    std::iota(from_left.begin(), from_left.end(), 0);
    std::ranges::sort(from_left, {}, [&](std::int32_t id) { return std::pair(elements[id].position.x, id); });
    std::vector<Subject> pair;
    std::int64_t closest = std::numeric_limits<std::int64_t>::max();
    for (auto left = from_left.begin(); left != from_left.end(); ++left) {
        const Point place = elements[*left].position;
        for (auto right = left + 1; right != from_left.end(); ++right) {
            const Point other = elements[*right].position;
            if (squared(other.x - place.x) >= closest) break;
            if (distance_squared(place, other) >= closest) continue;
            closest = distance_squared(place, other);
            pair = {subject(SubjectKind::Element, *left), subject(SubjectKind::Element, *right)};
        }
    }
    return pair;
}

}  // namespace

std::vector<Subject> measured_subjects(const Layout& layout, const Params& params, int metric, int page) {
    if (page != 0) return {};
    const auto elements_where = [&](auto passes) {
        return subjects_where(SubjectKind::Element, count_of(layout.elements),
                              [&](std::int32_t id) { return id > 0 && passes(layout.elements[id]); });
    };
    switch (static_cast<Metric>(metric)) {
        case Metric::Elements: return elements_where([](const Element&) { return true; });
        case Metric::ClosestPair: return closest_elements(layout.elements);
        case Metric::Repairs: return elements_where([](const Element& element) { return element.was_repaired; });
        case Metric::Hostiles:
            return elements_where([&](const Element& element) { return params.types[element.type].hostile; });
    }
    return {};
}

}  // namespace stagesmith::rings
