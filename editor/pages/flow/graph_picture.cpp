#include "pages/flow/graph_picture.hpp"

#include "canvas/screen_painter.hpp"
#include "model/graph/graph_edits.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/trace/element_roles.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// Further out than this, nodes are too small for words.
constexpr float least_zoom_for_words = 0.25F;
/// Further out than this, the gaps between nodes are too small for the links' words and the nodes' counts.
constexpr float least_zoom_for_notes = 0.42F;

/// Where the line from the box's centre to `towards` leaves it.
Vec edge_point(Box box, Vec towards) {
    const Vec way = towards - box.centre();
    const float boxes = std::max({1.F, 2 * std::abs(way.x) / box.width(), 2 * std::abs(way.y) / box.height()});
    return box.centre() + way * (1 / boxes);
}

/// A key that is named after a colour has that colour. The others take turns.
Colour key_colour(const FlowGraph& graph, std::string_view key) {
    constexpr std::array<std::pair<std::string_view, Colour>, 5> colours{{{"red", palette::error},
                                                                          {"blue", palette::accent},
                                                                          {"green", palette::good},
                                                                          {"silver", palette::text},
                                                                          {"purple", palette::violet}}};
    for (const auto& [name, colour] : colours) {
        if (same_name(key, name)) return colour;
    }
    constexpr std::array others{palette::loot, view::rgb(0x6fe3d2), view::rgb(0xff9ecb), view::rgb(0xe09c4c)};
    const std::vector<std::string> names = key_names(graph);
    const auto position =
        std::ranges::find_if(names, [&](const std::string& name) { return same_name(name, key); }) - names.begin();
    return same_name(key, "gold") ? palette::loot : others[position % others.size()];
}

std::string link_words(const flow::NodeLink& link) {
    std::vector<std::string> words;
    if (!link.lock.empty()) words.push_back(link.lock + " lock");
    if (link.kind == flow::LinkKind::Secret) words.emplace_back("secret");
    if (link.kind == flow::LinkKind::OneWay) words.emplace_back("one way");
    if (link.chance < one) words.push_back(text("{} %", Decimal{link.chance * 100}));
    return joined(words);
}

}  // namespace

GraphPicture::GraphPicture(Ui& ui, const GraphModel& model, const view::Camera& camera)
    : ui_(ui),
      model_(model),
      viewport_(camera.viewport()),
      zoom_(static_cast<float>(camera.pixels_per_unit()) / ui.scale),
      font_(zoom_ > 0.75F ? Font::Bold : Font::Label) {
    const WithFont font(ui, font_);
    const float scale = zoom_ * ui.scale;
    const float height =
        zoom_ < least_zoom_for_words ? std::max(3.F, 50 * scale) : std::max(ui.px(20), std::min(36 * scale, ui.px(44)));
    for (const flow::Node& node : model.graph().nodes) {
        // Words keep their size, so a node takes what it can of the space between two.
        const float width =
            std::max(3.F, std::clamp(text_width(node.name) + ui.px(12), std::min(90 * scale, ui.px(110)),
                                     static_cast<float>(node_spacing.x - 6) * scale));
        const Vec corner = camera.to_screen(place_of(node) * one) - Vec{width, height} * 0.5F;
        boxes_.push_back(Box::at({std::round(corner.x), std::round(corner.y)}, {std::ceil(width), std::round(height)}));
    }
}

Box GraphPicture::handle_of(int node) const {
    return Box::around({boxes_[node].centre().x, boxes_[node].min.y - ui_.px(2)}, ui_.px(7));
}

std::array<Vec, 2> GraphPicture::line_of(int link) const {
    const auto [a, b] = model_.ends()[link];
    return {edge_point(boxes_[a], boxes_[b].centre()), edge_point(boxes_[b], boxes_[a].centre())};
}

int GraphPicture::node_at(Vec pixel) const {
    for (int node = count_of(boxes_) - 1; node >= 0; --node) {
        if (boxes_[node].grown(ui_.px(2)).contains(pixel)) return node;
    }
    return -1;
}

int GraphPicture::link_at(Vec pixel) const {
    int nearest = -1;
    float least = ui_.px(9);
    for (int link = 0; link < count_of(model_.ends()); ++link) {
        if (!model_.ends()[link].known()) continue;
        const auto [from, to] = line_of(link);
        const float distance = view::distance_to_segment(pixel, from, to);
        if (distance < least) std::tie(least, nearest) = std::tie(distance, link);
    }
    return nearest;
}

GraphSelection GraphPicture::within(Box area) const {
    GraphSelection found;
    for (int node = 0; node < count_of(boxes_); ++node) {
        if (area.contains(boxes_[node].centre())) found.nodes.insert(node);
    }
    for (int link = 0; link < count_of(model_.ends()); ++link) {
        if (found.nodes.contains(model_.ends()[link].a) && found.nodes.contains(model_.ends()[link].b))
            found.links.insert(link);
    }
    return found;
}

Box GraphPicture::paint_pill(Vec centre, std::string_view words, Colour colour, Colour edge) const {
    const WithFont font(ui_, Font::Label);
    const Vec size{std::min(std::ceil(text_width(words)) + ui_.px(10), ui_.px(150)), ui_.px(16)};
    const Box box = Box::at({std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2)}, size);
    fill_box(box, palette::panel, size.y / 2);
    outline_box(box, edge, size.y / 2, ui_.px(1));
    draw_text(ui_, box, words, colour, Align::Centre);
    return box;
}

void GraphPicture::paint_link(int link, Colour colour, float width) const {
    const flow::NodeLink& drawn = model_.graph().links[link];
    const std::array<Vec, 2> line = line_of(link);
    std::unique_ptr<Texture> no_texture;
    ScreenPainter painter(ui_, no_texture);
    const bool dashed = drawn.kind == flow::LinkKind::Secret || drawn.chance < one;
    view::paint_line(painter, line, {.colour = colour, .stroke = width, .dash = dashed ? 4.F : 0.F}, ui_.scale,
                     viewport_);
    // A chain's first and last rooms differ, but an arrow that always showed would read as a one-way door.
    const auto [a, b] = model_.ends()[link];
    const bool is_directed = drawn.kind == flow::LinkKind::OneWay ||
                             (model_.selection().links.contains(link) &&
                              (model_.graph().nodes[a].count_max > 1 || model_.graph().nodes[b].count_max > 1));
    const float length = view::length(line[1] - line[0]);
    if (!is_directed || length < ui_.px(10) || zoom_ < least_zoom_for_words) return;
    const Vec back = (line[0] - line[1]) * (ui_.px(drawn.kind == flow::LinkKind::OneWay ? 11 : 6) / length);
    const Vec side{-back.y * 0.45F, back.x * 0.45F};
    painter.polygon(std::array{line[1], line[1] + back - side, line[1] + back + side}, colour);
}

void GraphPicture::paint_link_label(int link, const Problem* problem) const {
    const flow::NodeLink& drawn = model_.graph().links[link];
    const auto [from, to] = line_of(link);
    const Vec middle = (from + to) * 0.5F;
    if (ui_.naming)
        ui_.name_area(text("{}link.{}.{}", problem ? "marked." : "", drawn.a, drawn.b), Box::around(middle, ui_.px(4)));
    std::string words = link_words(drawn);
    if (zoom_ < least_zoom_for_notes) words = drawn.lock.empty() || zoom_ < least_zoom_for_words ? "" : icon::locked;
    if (problem) words = text("{}{}{}", icon_of(problem->severity), words.empty() ? "" : " ", words);
    Colour colour = drawn.lock.empty() ? palette::muted : key_colour(model_.graph(), drawn.lock);
    if (problem) colour = colour_of(problem->severity);
    // On a short link between two nodes side by side, the words would cover their names.
    const bool is_cramped =
        std::abs(to.y - from.y) < ui_.px(14) && std::abs(to.x - from.x) < ui_.px(6) * static_cast<float>(words.size());
    const Vec place = middle + Vec{0, is_cramped ? boxes_[model_.ends()[link].a].height() / 2 + ui_.px(9) : 0};
    if (!words.empty())
        paint_pill(place, words, colour, model_.selection().links.contains(link) ? palette::text : colour);
}

void GraphPicture::paint_node(int row, bool hovered, const Problem* problem) const {
    const flow::Node& node = model_.graph().nodes[row];
    const Box box = boxes_[row];
    const bool selected = model_.selection().nodes.contains(row);
    const Colour colour = view::style_of(grid::role_of_room_type(node.type)).colour;
    const float rounding = std::min(ui_.px(7), box.height() / 3);
    fill_box(box, view::mix(palette::panel, colour, selected || hovered ? 0.25F : 0.06F), rounding);
    outline_box(box, selected ? palette::text : colour, rounding, ui_.px(selected ? 2 : 1));
    if (ui_.naming) ui_.name_area("node:" + node.name, box);
    if (problem) {
        outline_box(box.grown(ui_.px(3)), colour_of(problem->severity), rounding + ui_.px(2), ui_.px(2));
        const Box mark = paint_pill(box.min, icon_of(problem->severity), colour_of(problem->severity), palette::panel);
        if (ui_.naming) ui_.name_area("marked.node:" + node.name, mark);
    }
    if (zoom_ < least_zoom_for_words) return;
    {
        const WithFont font(ui_, font_);
        draw_text(ui_, box.grown(-ui_.px(2)), node.name, palette::text, Align::Centre);
    }
    if (zoom_ >= least_zoom_for_notes && (node.count_min != 1 || node.count_max != 1)) {
        paint_pill({box.max.x - ui_.px(6), box.min.y - ui_.px(4)},
                   node.count_min == node.count_max ? text("{}", node.count_max)
                                                    : text("{}–{}", node.count_min, node.count_max),
                   palette::text, palette::line);
    }
    if (node.key.empty()) return;
    std::unique_ptr<Texture> no_texture;
    ScreenPainter painter(ui_, no_texture);
    // On a low node, it hangs further down, clear of the name.
    const Vec corner{box.max.x - ui_.px(3), std::max(box.max.y, box.centre().y + ui_.px(15))};
    painter.disc(corner, ui_.px(9), palette::canvas);
    view::Style key = view::style_of(Role::Key);
    key.colour = key_colour(model_.graph(), node.key);
    view::paint_symbol(painter, Box::around(corner, ui_.px(8)), key);
}

void GraphPicture::paint(int hovered_node, int hovered_link) const {
    const auto problems = model_.problems();
    const auto problem_of = [&](flow::SubjectKind kind, int row) {
        const auto found = problems.find({static_cast<int>(kind), row});
        return found == problems.end() ? nullptr : found->second;
    };
    std::vector<int> links_in_view;
    for (int link = 0; link < count_of(model_.ends()); ++link) {
        if (!model_.ends()[link].known() || !box_between(line_of(link)[0], line_of(link)[1]).meets(viewport_)) continue;
        links_in_view.push_back(link);
        const bool selected = model_.selection().links.contains(link);
        const Problem* problem = problem_of(flow::SubjectKind::Link, link);
        const Colour plain = selected || link == hovered_link ? palette::text : palette::muted;
        paint_link(link, problem ? colour_of(problem->severity) : plain, selected ? 3 : 1.5F);
    }
    for (int node = 0; node < count_of(boxes_); ++node) {
        if (boxes_[node].meets(viewport_))
            paint_node(node, node == hovered_node, problem_of(flow::SubjectKind::Node, node));
    }
    for (const int link : links_in_view) paint_link_label(link, problem_of(flow::SubjectKind::Link, link));
}

void GraphPicture::paint_handle(int node) const {
    const Box dot = handle_of(node);
    fill_box(dot, palette::accent, dot.width() / 2);
    fill_box(Box::around(dot.centre(), 0).grown(ui_.px(2)), palette::canvas, ui_.px(2));
    ui_.name_area("graph.handle", dot);
}

void GraphPicture::paint_new_link(int from, Vec to) const {
    ImGui::GetWindowDrawList()->AddLine(im(edge_point(boxes_[from], to)), im(to), im(palette::accent), ui_.px(2));
}

}  // namespace stagesmith::editor
