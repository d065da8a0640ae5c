#include "pages/flow/graph_canvas.hpp"

#include "model/document/grips.hpp"
#include "model/edits/gestures.hpp"
#include "model/graph/graph_edits.hpp"
#include "model/graph/graph_layout.hpp"
#include "pages/flow/flow_panels.hpp"

namespace stagesmith::editor {
namespace {

constexpr int graph_grid = 10;

void toggle_row(std::set<int>& rows, int row) {
    if (row >= 0 && rows.erase(row) == 0) rows.insert(row);
}

void draw_patterns(Ui& ui, GraphModel& model) {
    const int anchor = model.only_node() >= 0 ? model.only_node() : start_node(model.graph());
    if (anchor >= 0) label(ui, text("Linked to “{}”", model.graph().nodes[anchor].name), palette::muted);
    for (const GraphPattern& pattern : graph_patterns(new_key_name(model.graph()))) {
        if (list_item(ui, pattern.name)) model.insert_pattern(pattern);
        tooltip(ui, pattern.help);
    }
}

}  // namespace

void GraphCanvas::stop_connecting() {
    connecting_ = false;
    link_from_ = -1;
}

Point GraphCanvas::place_under(Vec pixel) const {
    const Point world = canvas.camera().to_world(pixel);
    return {snapped(world.x / one, graph_grid), snapped(world.y / one, graph_grid)};
}

void GraphCanvas::add_commands(GraphModel& model, std::vector<Command>& list) {
    Menu menu(list, "Graph");
    menu.add("Add a room", {{"A"}},
             [&] { model.add_node_beside_selection(place_under(canvas.camera().viewport().centre())); });
    menu.add("Connect", {{"C"}},
             [&] {
                 connecting_ = !connecting_;
                 link_from_ = -1;
             })
        .checked = connecting_;
    for (const GraphPattern& pattern : graph_patterns(new_key_name(model.graph())))
        menu.add(pattern.name, {}, [&model, pattern] { model.insert_pattern(pattern); }).submenu = "Insert pattern";
    menu.add("Tidy", {{"T"}}, [&] { model.tidy(); });
}

SelectionActions GraphCanvas::actions(GraphModel& model) {
    const auto with_nodes = [&model](void (GraphModel::*action)()) {
        return [&model, action]() -> Status {
            if (model.selection().nodes.empty()) return Error{"A link is copied with its two nodes. Select them too."};
            (model.*action)();
            return Done{};
        };
    };
    return {.has_selection = !model.selection().empty(),
            .can_paste = model.can_paste(),
            .copy = with_nodes(&GraphModel::copy),
            .paste = never_refused([&model] { model.paste(); }),
            .duplicate = with_nodes(&GraphModel::duplicate),
            .remove = never_refused([&model] { model.remove_selection(); }),
            .select_all = [&model] { model.select_all(); }};
}

void GraphCanvas::draw_tools(Ui& ui, GraphModel& model, Box& area) {
    const bool narrow = area.width() < ui.px(380);
    tools_.draw(ui, area, [&] { draw_buttons(ui, model, narrow); });
}

void GraphCanvas::draw_buttons(Ui& ui, GraphModel& model, bool narrow) {
    if (tool_button(ui, "graph.add", narrow ? "+ Room" : "Add room"))
        model.add_node_beside_selection(place_under(canvas.camera().viewport().centre()));
    tooltip(ui,
            "Adds a room that is linked to the selected one or the start, or puts one into the selected link. A double "
            "click on the canvas adds one with no link. (A)");
    if (tool_button(ui, "graph.connect", "Connect", {connecting_ ? Look::Primary : Look::Plain})) {
        connecting_ = !connecting_;
        link_from_ = -1;
    }
    tooltip(ui, "Click one node and then another to link them. You can also drag the dot on a node. (C)");
    place_tool(ui, ui.px(narrow ? 78 : 126));
    if (begin_dropdown(ui, "graph.pattern", narrow ? "Pattern" : "Insert pattern", ui.px(narrow ? 78 : 126))) {
        draw_patterns(ui, model);
        end_dropdown();
    }
    if (tool_button(ui, "graph.tidy", "Tidy")) model.tidy();
    tooltip(ui, "Arranges the nodes. The level stays as it is. (T)");
}

void GraphCanvas::aim_camera(const Ui& ui, GraphModel& model) {
    const Rect bounds = graph_bounds(model.graph());
    const Box area = canvas.camera().viewport();
    // A view that the designer has not moved takes in a graph that has outgrown it, but holds still under a drag.
    const bool outgrown = !fitted_bounds_.contains(bounds) || area != fitted_area_;
    if (std::exchange(model.wants_fit, false) || (outgrown && !drag_ && !canvas.moved())) {
        // A small graph is shown at its own size, with space to draw in.
        const Point least{static_cast<int>(area.width() / ui.scale) - 32,
                          static_cast<int>(area.height() / ui.scale) - 32};
        canvas.fit(ui,
                   bounds.joined({bounds.centre().x - least.x / 2, bounds.centre().y - least.y / 2, least.x, least.y})
                       .scaled(one));
        const Rect seen = canvas.camera().to_world(area);
        fitted_bounds_ = {seen.x / one, seen.y / one, seen.width / one, seen.height / one};
        fitted_area_ = area;
    }
    if (std::exchange(model.wants_reveal, false) && canvas.moved() && !model.selection().nodes.empty())
        canvas.reveal(ui, graph_bounds(copy_of(model.graph(), model.selection())).scaled(one));
}

GraphCanvas::Hover GraphCanvas::hover_at_pointer(const GraphModel& model, const GraphPicture& picture) const {
    if (!drag_ && handle_on_ >= 0 && handle_on_ < count_of(model.graph().nodes) &&
        picture.handle_of(handle_on_).contains(pointer()))
        return {handle_on_, -1, true};
    const int node = picture.node_at(pointer());
    return {node, node < 0 ? picture.link_at(pointer()) : -1};
}

void GraphCanvas::press(GraphModel& model, Hover hover) {
    if (hover.node < 0) {
        model.add_node(place_under(pointer()));
        return;
    }
    const bool links = connecting_ || hover.on_handle;
    drag_ = Drag{links ? Drag::Kind::Link : Drag::Kind::Move, pointer(), hover.node, model.graph(),
                 model.workspace().document.preset()};
    if (!links && !adds_to_selection() && !model.selection().nodes.contains(hover.node)) model.select({{hover.node}});
}

void GraphCanvas::continue_drag(const Ui& ui, GraphModel& model) {
    drag_->moved = drag_->moved || ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3));
    if (!drag_->moved || drag_->kind != Drag::Kind::Move) return;
    model.workspace().document.begin_gesture();
    model.move_selection(drag_->before, place_under(pointer()) - place_under(drag_->start));
}

void GraphCanvas::click(GraphModel& model, Hover hover) {
    stop_connecting();
    GraphSelection selection = adds_to_selection() ? model.selection() : GraphSelection{};
    toggle_row(selection.nodes, hover.node);
    toggle_row(selection.links, hover.link);
    model.select(std::move(selection));
}

void GraphCanvas::release(GraphModel& model, Hover hover) {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (drag.kind == Drag::Kind::Move) {
        if (!drag.moved) click(model, hover);
        return;
    }
    const int from = drag.moved || link_from_ < 0 ? drag.node : link_from_;
    if (hover.node == from) {
        link_from_ = from;
        connecting_ = true;
        return;
    }
    stop_connecting();
    if (hover.node >= 0) model.connect(from, hover.node);
    if (hover.node < 0 && canvas.camera().viewport().contains(pointer())) model.add_node(place_under(pointer()), from);
}

void GraphCanvas::follow_pointer(const Ui& ui, GraphModel& model, const GraphPicture& picture, Canvas::Input input) {
    const Hover hover = input.hovered ? hover_at_pointer(model, picture) : Hover{};
    was_used_last = was_used_last || input.pressed || input.right_clicked;
    const bool adds_a_node = hover.link < 0 && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const SelectionBox::Outcome boxed = box_.update(input, hover.node < 0 && !adds_a_node);
    if (boxed.clicked) click(model, hover);
    if (boxed.box) {
        GraphSelection selection = adds_to_selection() ? model.selection() : GraphSelection{};
        GraphSelection within = picture.within(*boxed.box);
        selection.nodes.merge(within.nodes);
        selection.links.merge(within.links);
        model.select(std::move(selection));
    }
    if (input.right_clicked && !model.selection().nodes.contains(hover.node) &&
        !model.selection().links.contains(hover.link)) {
        model.select({});
        click(model, hover);
    }
    if (input.pressed) press(model, hover);
    if (drag_ && input.cancelled)
        cancel_gesture(model.workspace().document, std::exchange(drag_, std::nullopt)->preset_before);
    if (drag_) input.held ? continue_drag(ui, model) : release(model, hover);
}

void GraphCanvas::add_context_commands(GraphModel& model, Messages& messages, std::vector<Command>& list) {
    Menu menu(list, "Graph");
    const Point place = place_under(menu_.place().value_or(pointer()));
    if (model.selection().empty()) menu.add("Add a room here", {}, [&model, place] { model.add_node(place); });
    if (const int node = model.only_node(); node >= 0) {
        menu.add("Add a linked room", {{"A"}}, [&model, place] { model.add_node_beside_selection(place); });
        menu.add("Connect to…", {}, [this, node] {
            connecting_ = true;
            link_from_ = node;
        });
    }
    if (const int link = model.only_link(); link >= 0) {
        menu.add("Insert a room", {}, [&model, link] { model.split_link(link); });
        menu.add("Reverse", {}, [&model, link] { reverse_link(model, link); });
    }
    add_selection_commands(messages, actions(model), list);
}

std::string GraphCanvas::hint(const GraphModel& model, Hover hover) const {
    if (drag_ && drag_->kind == Drag::Kind::Link) return "Drop it on a node, or on the canvas for a new room";
    if (connecting_)
        return link_from_ < 0 ? "Click the node that the link leaves" : "Click the node that the link enters";
    if (hover.on_handle) return "Drag to draw a link";
    if (hover.link >= 0) return text("{} to {}", model.graph().links[hover.link].a, model.graph().links[hover.link].b);
    return hover.node >= 0 ? "Drag to move it, or drag its dot to link it"
                           : "Drag to select, right-drag to pan, double-click to add a room";
}

std::vector<std::string> GraphCanvas::draw(Ui& ui, GraphModel& model, Messages& messages, Box area) {
    const Region region(ui, "graph", area, {}, Region::Scroll::Never, palette::canvas);
    const Canvas::Input input = canvas.interact(ui, area, true);
    has_pointer_ = input.hovered;
    aim_camera(ui, model);
    if (link_from_ >= count_of(model.graph().nodes)) stop_connecting();
    // A file that is reloaded under a drag may have other nodes.
    if (drag_ && drag_->before.nodes.size() != model.graph().nodes.size()) drag_.reset();

    follow_pointer(ui, model, GraphPicture(ui, model, canvas.camera()), input);
    menu_.draw(ui, input, [&](std::vector<Command>& list) { add_context_commands(model, messages, list); });

    const GraphPicture picture(ui, model, canvas.camera());
    const Hover hover = input.hovered ? hover_at_pointer(model, picture) : Hover{};
    picture.paint(hover.node, hover.link);
    handle_on_ = drag_ || connecting_ ? -1 : hover.node;
    if (handle_on_ >= 0) picture.paint_handle(handle_on_);
    const int from = drag_ && drag_->kind == Drag::Kind::Link && drag_->moved ? drag_->node : link_from_;
    if (from >= 0 && from < count_of(model.graph().nodes)) picture.paint_new_link(from, pointer());
    box_.paint(ui, area);
    if (model.graph().nodes.empty())
        draw_text(ui, area, "Double-click to add the first room.", palette::muted, Align::Centre);
    if (hover.node >= 0 && !drag_ && ui.rested_on(ImGui::GetID(model.graph().nodes[hover.node].name.c_str())))
        show_description(ui, describe_node(model, hover.node));
    return input.hovered || connecting_ ? std::vector{hint(model, hover)} : std::vector<std::string>();
}

}  // namespace stagesmith::editor
