#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

void write_point(Point point, DataWriter& out) {
    out.decimal("x", point.x);
    out.decimal("y", point.y);
}

Description describe_element(const Layout& layout, std::int32_t id, const Params& params) {
    const Element& element = layout.elements[id];
    Description description{text("{} {}", title_of(type_name_of(element, params)), id),
                            {{"Class", class_name_of(element, params)},
                             {"Position", text("{}, {}", Decimal{element.position.x}, Decimal{element.position.y})}}};
    if (element.type < 0) return description;
    if (!layout.name_of(id).empty()) description.facts.insert(description.facts.begin(), {"Name", layout.names[id]});
    description.facts.push_back(
        {element.parent < 0 ? "Ring" : "Around element",
         text("{}, at {}°", element.parent < 0 ? element.ring : element.parent, Decimal{element.angle})});
    description.facts.push_back({"Health, reward", text("{}, × {}", Decimal{element.health}, Decimal{element.reward})});
    description.facts.push_back({"Appears after", text("{} ms", element.reveal_ms)});
    if (params.links) description.facts.push_back({"Unlock level", text("{}", element.unlock_level)});
    return description;
}

}  // namespace

void write_content(const Layout& layout, const Params& params, DataWriter& out) {
    out.begin_list("radii", DataWriter::Layout::Compact);
    for (const Milli radius : layout.radii) out.decimal({}, radius);
    out.end();
    out.objects("elements", layout.elements, [&](const Element& element) {
        out.whole("ring", element.ring);
        out.decimal("angle", element.angle);
        out.decimal("radius", element.radius);
        write_point(element.position, out);
        out.text("type", type_name_of(element, params));
        out.text("class", class_name_of(element, params));
        out.decimal("size", element.size);
        out.decimal("health", element.health);
        out.decimal("reward", element.reward);
        out.whole("reveal_ms", element.reveal_ms);
        out.whole("unlock_level", element.unlock_level);
        out.whole("parent", element.parent);
        out.text("name", layout.name_of(&element - layout.elements.data()));
    });
    out.objects("paths", layout.paths, [&](const std::vector<Point>& path) {
        out.objects("points", path, [&](Point point) { write_point(point, out); });
    });
    const auto write_link = [&](Unlock link) {
        out.whole("a", link.a);
        out.whole("b", link.b);
    };
    out.objects("links", layout.links, write_link);
    out.objects("cross_links", layout.cross_links, write_link);
}

// Frozen with the generator's version. Class names and reveal delays are the preset's, and are left out.
std::uint64_t content_hash(const Layout& layout, const Params& params) {
    std::vector<std::int64_t> names;
    names.reserve(params.types.size());
    for (const Type& type : params.types) names.push_back(static_cast<std::int64_t>(Hash().add(type.name).value()));
    Hash hash;
    for (const Milli radius : layout.radii) hash.add(radius);
    hash.add(count_of(layout.elements));
    for (const Element& element : layout.elements) {
        hash.add(element.position)
            .add(element.type < 0 ? 0 : names[element.type])
            .add(Point{element.ring, element.parent});
        hash.add(Point{element.size, element.unlock_level}).add(element.health).add(element.reward);
    }
    hash.add(count_of(layout.paths));
    for (const std::vector<Point>& path : layout.paths) {
        for (const Point point : path) hash.add(point);
    }
    for (const Unlock link : layout.links) hash.add(Point{link.a, link.b});
    for (const Unlock link : layout.cross_links) hash.add(Point{link.a, link.b});
    for (const std::string& name : layout.names) hash.add(name);
    return hash.value();
}

Description describe_subject(const Layout& layout, const Params& params, Subject subject) {
    if (is_in(subject, SubjectKind::Element, layout.elements)) return describe_element(layout, subject.index, params);
    if (is_in(subject, SubjectKind::Path, layout.paths))
        return {text("Path {}", subject.index), {{"Béziers", text("{}", layout.paths[subject.index].size() / 3)}}};
    if (!is_in(subject, SubjectKind::Ring, layout.radii)) return {};
    const auto on_it = std::count_if(layout.elements.begin(), layout.elements.end(), [&](const Element& element) {
        return element.ring == subject.index && element.parent < 0;
    });
    return {text("Ring {}", subject.index),
            {{"Radius", decimal_text({layout.radii[subject.index]})},
             {"Before jitter", decimal_text({base_radius(subject.index, params)})},
             {"Elements", text("{}", on_it)}}};
}

Description describe_place(const Layout& /*layout*/, Point point) {
    return {text("{}, {}", point.x / one, point.y / one)};
}

}  // namespace stagesmith::rings
