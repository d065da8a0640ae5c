#include <stagesmith/base/angle.hpp>
#include <stagesmith/play/arena_walker.hpp>

namespace stagesmith::play {
namespace {

constexpr Milli diagonal_share = 707;
/// How far rounding may leave two discs overlapping.
constexpr Milli rounding_slack = 2;
constexpr std::int32_t most_moves_a_call = 256;
constexpr std::int32_t placing_circles = 64;
constexpr std::int32_t placing_directions = 12;

}  // namespace

ArenaWalker::ArenaWalker(const shapes::View& view, Rect limits) : limits_(limits) {
    for (const shapes::Layer& layer : view.pages.front().layers) {
        for (const shapes::Shape& shape : layer.shapes) {
            if (shape.form != shapes::Shape::Form::Symbol) continue;
            const Role role = view.symbols[shape.symbol];
            if (role == Role::Player) {
                spawn_ = shape.area.centre();
                radius_ = std::max(1, shape.area.width / 2);
                continue;
            }
            const auto own_name = std::ranges::find(shape.properties, "name", &shapes::Property::name);
            elements_.push_back({own_name == shape.properties.end() ? shape.name : own_name->text, shape.area.centre(),
                                 shape.area.width / 2, role != Role::Trap});
        }
    }
    const std::int64_t side = std::max(one, std::min(limits.width, limits.height));
    speed_ = static_cast<Milli>(std::clamp(std::int64_t{20} * radius_, side / 10, side / 2));
    place(spawn_);
}

Point ArenaWalker::within_limits(Point centre) const {
    const Point margin{std::min(radius_, limits_.width / 2), std::min(radius_, limits_.height / 2)};
    return {std::clamp(centre.x, limits_.x + margin.x, limits_.end_x() - margin.x),
            std::clamp(centre.y, limits_.y + margin.y, limits_.end_y() - margin.y)};
}

std::vector<const ArenaWalker::Element*> ArenaWalker::solids_within(std::int64_t reach) const {
    std::vector<const Element*> nearby;
    for (const Element& element : elements_) {
        if (element.is_solid && distance_squared(element.centre, centre_) <= squared(reach + radius_ + element.radius))
            nearby.push_back(&element);
    }
    return nearby;
}

bool ArenaWalker::is_free(Point centre, std::span<const Element* const> nearby) const {
    return std::ranges::none_of(nearby, [&](const Element* element) {
        return distance_squared(element->centre, centre) <
               squared(std::max(0, radius_ + element->radius - rounding_slack));
    });
}

void ArenaWalker::place(Point centre) {
    centre_ = within_limits(centre);
    Milli widest = 0;
    for (const Element* element : solids_within(0)) widest = std::max(widest, element->radius);
    const Milli spacing = std::max(1, (radius_ + widest) / 8);
    const std::vector<const Element*> nearby = solids_within(std::int64_t{spacing} * placing_circles);
    for (std::int32_t circle = 0; circle < placing_circles; ++circle) {
        for (Angle angle = 0; angle < full_turn; angle += full_turn / placing_directions) {
            const Point tried = within_limits(centre_ + polar(circle * spacing, angle));
            if (!is_free(tried, nearby)) continue;
            centre_ = tried;
            return;
        }
    }
}

void ArenaWalker::slide(Point by, std::span<const Element* const> nearby) {
    Point to = centre_ + by;
    for (const Element* element : nearby) {
        const std::int64_t apart = radius_ + element->radius;
        const std::int64_t distance = square_root(distance_squared(to, element->centre));
        if (distance >= apart || distance == 0) continue;
        const Point out = to - element->centre;
        to = element->centre +
             Point{static_cast<Milli>(out.x * apart / distance), static_cast<Milli>(out.y * apart / distance)};
    }
    to = within_limits(to);
    // A player who found no free place to start from may still walk out.
    if (is_free(to, nearby) || !is_free(centre_, nearby)) centre_ = to;
}

void ArenaWalker::advance(Buttons held, std::int32_t milliseconds) {
    const Point direction = held.direction();
    if (direction == Point{}) return;
    const std::int64_t whole = std::int64_t{speed_} * milliseconds / 1000;
    const std::int64_t length = direction.x != 0 && direction.y != 0 ? whole * diagonal_share / one : whole;
    const std::vector<const Element*> nearby = solids_within(2 * whole);
    // Moves of a quarter of the radius cannot pass through anything.
    const std::int64_t moves = std::min<std::int64_t>(most_moves_a_call, 1 + 4 * length / radius_);
    for (std::int64_t move = 0; move < moves; ++move)
        slide(direction * static_cast<Milli>(length * (move + 1) / moves - length * move / moves), nearby);
}

const ArenaWalker::Element* ArenaWalker::touched() const {
    const auto found = std::ranges::find_if(elements_, [this](const Element& element) {
        return distance_squared(element.centre, centre_) <= squared(radius_ + radius_ / 8 + element.radius);
    });
    return found == elements_.end() ? nullptr : &*found;
}

}  // namespace stagesmith::play
