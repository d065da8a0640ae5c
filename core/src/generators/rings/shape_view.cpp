// A layout as shapes and as pieces, for the exporters.
#include "generators/rings/curves.hpp"
#include "generators/rings/stages.hpp"

#include <stagesmith/trace/element_roles.hpp>

namespace stagesmith::rings {
namespace {

constexpr int points_on_a_curve = 8;

Rect square_around(Point middle, Milli radius) {
    return Rect::between(middle, middle).grown(radius);
}

shapes::Layer element_layer(const Layout& layout, const Params& params) {
    using shapes::decimal;
    using shapes::whole;
    shapes::Layer layer{"elements"};
    for (const Element& element : layout.elements) {
        const int symbol =
            element.type < 0 ? count_of(element_roles) - 1 : static_cast<int>(params.types[element.type].look);
        layer.shapes.push_back(
            {class_name_of(element, params),
             std::string(type_name_of(element, params)),
             square_around(element.position, element.size / 2),
             {whole("element", count_of(layer.shapes)), whole("ring", element.ring), whole("parent", element.parent),
              decimal("health", element.health), decimal("reward", element.reward),
              whole("reveal_ms", element.reveal_ms), whole("unlock_level", element.unlock_level)},
             shapes::Shape::Form::Symbol,
             symbol,
             {},
             subject(SubjectKind::Element, count_of(layer.shapes)),
             true});
        const std::string_view name = layout.name_of(layer.shapes.size() - 1);
        if (!name.empty()) layer.shapes.back().properties.push_back(shapes::words("name", name));
    }
    return layer;
}

}  // namespace

shapes::View shape_view_of(const Layout& layout, const Params& params) {
    using shapes::whole;
    using Form = shapes::Shape::Form;
    shapes::Layer circles{"rings"};
    for (const Milli radius : layout.radii)
        circles.shapes.push_back({"",
                                  "ring",
                                  square_around({}, radius),
                                  {whole("ring", count_of(circles.shapes))},
                                  Form::Ellipse,
                                  0,
                                  {},
                                  subject(SubjectKind::Ring, count_of(circles.shapes))});
    shapes::Layer paths{"paths"};
    for (const std::vector<Point>& path : layout.paths)
        paths.shapes.push_back({"",
                                "path",
                                {},
                                {},
                                Form::Line,
                                0,
                                flattened(path, points_on_a_curve),
                                subject(SubjectKind::Path, count_of(paths.shapes))});
    shapes::Layer links{"links"};
    for (const auto& [type, list] : {std::pair("link", &layout.links), std::pair("cross_link", &layout.cross_links)}) {
        for (const auto [a, b] : *list)
            links.shapes.push_back({"",
                                    type,
                                    {},
                                    {whole("a", a), whole("b", b)},
                                    Form::Line,
                                    0,
                                    {layout.elements[a].position, layout.elements[b].position}});
    }

    shapes::View view{shapes::View::SeenFrom::Above, {}, {element_roles.begin(), element_roles.end()}};
    shapes::Page& page = view.pages.emplace_back();
    page.bounds = square_around({}, *std::max_element(layout.radii.begin(), layout.radii.end()));
    for (const Element& element : layout.elements)
        page.bounds = page.bounds.joined(square_around(element.position, element.size / 2));
    for (shapes::Layer* layer : {&circles, &paths, &links}) page.layers.push_back(std::move(*layer));
    page.layers.push_back(element_layer(layout, params));
    return view;
}

void visit_pieces(const Layout& layout, const Params& params, const PieceVisitor& visit) {
    for (const Element& element : layout.elements) {
        const LevelPiece piece{.name = type_name_of(element, params),
                               .class_name = class_name_of(element, params),
                               .place = element.position,
                               .position = {element.position.x, element.position.y, 0},
                               .size = {element.size, element.size, element.size},
                               .strength = element.health};
        if (!visit(piece)) return;
    }
}

}  // namespace stagesmith::rings
