#include "model/graph/graph_model.hpp"

#include "model/graph/graph_edits.hpp"
#include "model/graph/graph_layout.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

using flow::SubjectKind;

template <class List>
bool is_row_of(Subject thing, SubjectKind kind, const List& list) {
    return thing.kind == static_cast<int>(kind) && thing.index >= 0 && thing.index < count_of(list);
}

std::vector<Point> places_of(const FlowGraph& graph) {
    std::vector<Point> places;
    places.reserve(graph.nodes.size());
    for (const flow::Node& node : graph.nodes) places.push_back(place_of(node));
    return places;
}

}  // namespace

void GraphModel::read_preset() {
    const Preset& preset = workspace_->document.preset();
    if (preset.params == params_) return;
    params_ = preset.params;
    const FlowGraph before = std::exchange(graph_, graph_of(preset));
    const auto has_no_place = [](const flow::Node& node) { return place_of(node) == Point{}; };
    if (std::ranges::all_of(graph_.nodes, has_no_place)) editor::tidy(graph_);
    ends_ = link_ends(graph_);
    // After an undo, or an edit of the tables, the selected rows may be other things.
    if (before.nodes.size() != graph_.nodes.size() || before.links.size() != graph_.links.size()) selection_ = {};
}

void GraphModel::update(Workspace& workspace, Messages& messages) {
    workspace_ = &workspace;
    messages_ = &messages;
    read_preset();
    wants_fit =
        std::exchange(documents_followed_, workspace.document_count()) != workspace.document_count() || wants_fit;
    if (std::exchange(selections_followed_, workspace.selection_count()) != workspace.selection_count()) {
        std::vector<Subject> sources = workspace.shown() ? workspace.selected().all() : std::vector<Subject>();
        for (Subject& thing : sources) thing = source_of(thing, *workspace.shown()->level);
        follow(sources);
    }
    if (is_row_of(workspace.wanted_part, SubjectKind::Node, graph_.nodes) ||
        is_row_of(workspace.wanted_part, SubjectKind::Link, graph_.links))
        follow({std::exchange(workspace.wanted_part, {})});
}

void GraphModel::follow(const std::vector<Subject>& sources) {
    selection_ = {};
    for (const Subject source : sources) {
        if (source.kind == static_cast<int>(SubjectKind::Node)) selection_.nodes.insert(source.index);
        if (source.kind == static_cast<int>(SubjectKind::Link)) selection_.links.insert(source.index);
    }
    wants_reveal = true;
}

void GraphModel::select(GraphSelection selection) {
    selection_ = std::move(selection);
    workspace_->select({});
    selections_followed_ = workspace_->selection_count();
}

int GraphModel::only_node() const {
    return selection_.nodes.size() == 1 && selection_.links.empty() ? *selection_.nodes.begin() : -1;
}

int GraphModel::only_link() const {
    return selection_.links.size() == 1 && selection_.nodes.empty() ? *selection_.links.begin() : -1;
}

Subject GraphModel::source_of(Subject thing, const Level& level) const {
    if (const auto* made = level.content<flow::Flow>()) {
        if (is_row_of(thing, SubjectKind::Entity, made->entities))
            thing = subject(SubjectKind::Room, made->entities[thing.index].room);
        if (is_row_of(thing, SubjectKind::Doorway, made->doorway_edges))
            thing = subject(SubjectKind::Edge, made->doorway_edges[thing.index]);
        if (is_row_of(thing, SubjectKind::Edge, made->edges)) {
            const flow::Edge& edge = made->edges[thing.index];
            thing = edge.link >= 0 ? subject(SubjectKind::Link, edge.link) : subject(SubjectKind::Room, edge.a);
        }
        if (is_row_of(thing, SubjectKind::Room, made->rooms))
            thing = subject(SubjectKind::Node, made->rooms[thing.index].node);
    }
    // The level may be older than the graph.
    return is_row_of(thing, SubjectKind::Node, graph_.nodes) || is_row_of(thing, SubjectKind::Link, graph_.links)
               ? thing
               : Subject{};
}

std::vector<Subject> GraphModel::selected_in_level() const {
    const auto* made =
        workspace_->shown() && !workspace_->stale() ? workspace_->shown()->level->content<flow::Flow>() : nullptr;
    std::vector<Subject> found;
    if (!made || workspace_->selection) return found;
    for (int room = 0; room < count_of(made->rooms); ++room) {
        if (selection_.nodes.contains(made->rooms[room].node)) found.push_back(subject(SubjectKind::Room, room));
    }
    for (int edge = 0; edge < count_of(made->edges); ++edge) {
        if (selection_.links.contains(made->edges[edge].link)) found.push_back(subject(SubjectKind::Edge, edge));
    }
    for (int doorway = 0; doorway < count_of(made->doorway_edges); ++doorway) {
        if (selection_.links.contains(made->edges[made->doorway_edges[doorway]].link))
            found.push_back(subject(SubjectKind::Doorway, doorway));
    }
    return found;
}

std::map<std::pair<int, int>, const Problem*> GraphModel::problems() const {
    std::map<std::pair<int, int>, const Problem*> worst;
    if (!workspace_->latest()) return worst;
    for (const Problem& problem : workspace_->latest()->report().problems) {
        const Subject source = source_of(problem.subject, *workspace_->latest()->level);
        if (!source) continue;
        const Problem*& kept = worst[{source.kind, source.index}];
        if (!kept || problem.severity < kept->severity) kept = &problem;
    }
    return worst;
}

void GraphModel::commit(std::string label, const FlowGraph& changed) {
    set_graph(workspace_->document, std::move(label), changed);
    read_preset();
}

void GraphModel::add_part(std::string label, FlowGraph part, int from) {
    FlowGraph changed = graph_;
    const Result<GraphSelection> added = insert(changed, std::move(part));
    Result<int> link = added ? Result<int>(-1) : Result<int>(added.error());
    if (added && from >= 0) link = editor::connect(changed, from, count_of(graph_.nodes));
    if (!link) {
        messages_->notify(link.error().message, true);
        return;
    }
    commit(std::move(label), changed);
    select(*added);
    wants_reveal = true;
}

void GraphModel::add_node(Point place, int from) {
    flow::Node node;
    if (graph_.nodes.empty()) node = {.name = "Entrance", .type = "start"};
    set_place(node, free_place(places_of(graph_), place));
    add_part("Add a room", {{node}}, from);
}

void GraphModel::add_node_beside_selection(Point place) {
    if (only_link() >= 0) {
        split_link(only_link());
        return;
    }
    // A room with no link would break the level, and in the middle of the view it may seem to lie on one.
    const int anchor = only_node() >= 0 ? only_node() : start_node(graph_);
    FlowGraph part{{flow::Node{.y = -node_spacing.y}}};
    if (anchor >= 0) place_beside(graph_, anchor, part);
    add_node(anchor >= 0 ? place_of(part.nodes.front()) : place, anchor);
}

void GraphModel::connect(int from, int to) {
    FlowGraph changed = graph_;
    const Result<int> link = editor::connect(changed, from, to);
    if (!link) {
        messages_->notify(link.error().message, true);
        return;
    }
    commit("Connect", changed);
    select({.links = {*link}});
}

void GraphModel::insert_pattern(const GraphPattern& pattern) {
    const int anchor = only_node() >= 0 ? only_node() : start_node(graph_);
    FlowGraph part = pattern.part;
    if (anchor >= 0) {
        place_beside(graph_, anchor, part);
    } else {
        part.nodes.front().type = "start";
    }
    add_part("Insert " + lower_case(pattern.name), std::move(part), anchor);
}

void GraphModel::move_selection(const FlowGraph& before, Point by) {
    FlowGraph changed = graph_;
    for (const int row : selection_.nodes) set_place(changed.nodes[row], place_of(before.nodes[row]) + by);
    commit("Move in the graph", changed);
}

void GraphModel::change_node(const std::string& field, int row, flow::Node node) {
    FlowGraph changed = graph_;
    if (node.name != changed.nodes[row].name) {
        if (const Status renamed = rename_node(changed, row, node.name); !renamed) {
            messages_->notify(renamed.error().message, true);
            return;
        }
    }
    rename_key(changed, row, node.key);
    std::erase_if(changed.pins,
                  [&](const flow::Pin& pin) { return same_name(pin.node, node.name) && pin.number > node.count_max; });
    changed.nodes[row] = std::move(node);
    commit(text("{}: {}", changed.nodes[row].name, field), changed);
}

void GraphModel::change_link(const std::string& field, int row, flow::NodeLink link) {
    FlowGraph changed = graph_;
    changed.links[row] = std::move(link);
    commit("Link: " + field, changed);
}

void GraphModel::split_link(int row) {
    if (!ends_[row].known()) return;
    const Point sum = place_of(graph_.nodes[ends_[row].a]) + place_of(graph_.nodes[ends_[row].b]);
    flow::Node node;
    set_place(node, free_place(places_of(graph_), {sum.x / 2, sum.y / 2}));
    FlowGraph changed = graph_;
    const Result<GraphSelection> added = insert(changed, {{node}});
    const Result<int> link = added ? editor::connect(changed, count_of(graph_.nodes), ends_[row].b) : added.error();
    if (!link) {
        messages_->notify(link.error().message, true);
        return;
    }
    changed.links[row].b = changed.nodes.back().name;
    commit("Insert a room", changed);
    select(*added);
}

void GraphModel::remove_selection() {
    FlowGraph changed = graph_;
    remove(changed, selection_);
    commit(only_node() >= 0 ? "Delete " + graph_.nodes[only_node()].name : "Delete from the graph", changed);
    select({});
}

void GraphModel::select_all() {
    GraphSelection all;
    for (int row = 0; row < count_of(graph_.nodes); ++row) all.nodes.insert(row);
    for (int row = 0; row < count_of(graph_.links); ++row) all.links.insert(row);
    select(std::move(all));
}

void GraphModel::copy() {
    if (!selection_.nodes.empty()) clipboard_ = copy_of(graph_, selection_);
}

void GraphModel::duplicate() {
    add_copy("Duplicate", copy_of(graph_, selection_));
}

void GraphModel::add_copy(std::string label, FlowGraph part) {
    if (part.nodes.empty()) return;
    // One node goes beside its original, and several beside the whole graph, where they keep their shape.
    const Point first = place_of(part.nodes.front());
    const Point by = part.nodes.size() == 1
                         ? free_place(places_of(graph_), first) - first
                         : Point{graph_bounds(graph_).end_x() - graph_bounds(part).x + node_size.y, 0};
    for (flow::Node& node : part.nodes) set_place(node, place_of(node) + by);
    add_part(std::move(label), std::move(part), -1);
}

void GraphModel::tidy() {
    FlowGraph changed = graph_;
    editor::tidy(changed);
    commit("Tidy the graph", changed);
    wants_fit = true;
}

}  // namespace stagesmith::editor
