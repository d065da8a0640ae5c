#include "generators/flow/param_tables.hpp"

#include "generators/flow/templates/generated_shapes.hpp"

namespace stagesmith::flow {

std::vector<Choice> fixed_types() {
    return {{"normal", "normal"}, {"start", "start"}, {"boss", "boss"}};
}

std::vector<ParamSpec> node_columns() {
    SpecBuilder specs;
    specs.text(member<&Node::name>, {"name", "Name", "A name of its own. The export gives it with each of its rooms."});
    specs.name(member<&Node::type>,
               {"type", "Room type", "One node is the start, and at most one the boss. Any other name will do too."},
               "room_types", fixed_types());
    specs.last().on_removal = OnRemoval::StaysValid;
    specs.text(member<&Node::tags>,
               {"tags", "Tags or ids",
                "Its rooms take a template with any of these as a tag or as its id, with commas between. With none, it "
                "asks for its type."},
               {0, 1000});
    specs.range(ParamKind::Count, member<&Node::count_min>, member<&Node::count_max>,
                {"count", "Rooms",
                 "Several rooms make a chain. With none the node is left out, and if it has two links, they join."},
                {{0, most_rooms}, {0, 8}});
    specs.text(member<&Node::key>,
               {"key", "Holds key", "The name of a key that lies in its last room. It opens every lock of that name."},
               {0, 200});
    specs.choice(member<&Node::side>,
                 {"side", "Side of the level", "Nothing in the level lies further that way than its last room."},
                 choices_of({"any", "north", "east", "south", "west"}));
    specs.name(member<&Node::theme>, {"theme", "Theme", "Its rooms' theme. Empty leaves that to the seed."}, "themes",
               {{"", "Any"}});
    specs.last().on_removal = OnRemoval::Clear;
    specs.choice(member<&Node::chain_kind>,
                 {"chain_kind", "Rooms joined by", "What joins its own rooms, when it has several."},
                 choices_of({"door", "arch"}));
    const Scale place{{-furthest_node_place, furthest_node_place}, {-1000, 1000}};
    specs.count(member<&Node::x>, {"x", "X", "Its place in the graph editor. It does not change the level."}, place);
    specs.last().use = ParamUse::CanvasPlace;
    specs.count(member<&Node::y>, {"y", "Y", "Its place in the graph editor. It does not change the level."}, place);
    specs.last().use = ParamUse::CanvasPlace;
    return specs.finish(Node{});
}

std::vector<ParamSpec> link_columns() {
    SpecBuilder specs;
    specs.name(member<&NodeLink::a>, {"a", "From", "The link leaves this node's last room."}, "nodes");
    specs.name(member<&NodeLink::b>, {"b", "To", "The link enters this node's first room."}, "nodes");
    specs.choice(
        member<&NodeLink::kind>,
        {"kind", "Passage kind", "A one-way door lets a player through only from the first node to the second."},
        {{"door", "Door"}, {"arch", "Open arch"}, {"secret", "Secret door"}, {"one_way", "One-way door"}});
    specs.text(member<&NodeLink::lock>, {"lock", "Locked by", "The name of the key that opens it."}, {0, 200});
    specs.chance(member<&NodeLink::chance>, {"chance", "Chance to appear", "The chance that a level has it."});
    specs.choice(
        member<&NodeLink::corridor>,
        {"corridor", "Corridor shape", "As the preset's other corridors, always straight, or a winding tunnel."},
        {{"general", "Like the others"}, {"straight", "Straight"}, {"tunnel", "Winding tunnel"}});
    const Scale length{{general_length, longest_corridor}, {general_length, 20}, "steps"};
    specs.count(
        member<&NodeLink::corridor_min>,
        {"corridor_min", "Shortest corridor", "Its own fewest steps from doorway to doorway, or -1 for the preset's."},
        length);
    specs.count(
        member<&NodeLink::corridor_max>,
        {"corridor_max", "Longest corridor", "Its own most steps from doorway to doorway, or -1 for the preset's."},
        length);
    specs.flag(
        member<&NodeLink::pinned>,
        {"pinned", "Pinned", "With Only pinned rooms, a link that comes by chance is there only if this is on."});
    return specs.finish(NodeLink{});
}

std::vector<ParamSpec> pin_columns() {
    SpecBuilder specs;
    specs.name(member<&Pin::node>, {"node", "Node", "The node that the room belongs to."}, "nodes");
    specs.count(
        member<&Pin::number>,
        {"number", "Room of the node", "Which of the node's rooms, from 1. The node then has at least that many."},
        {{1, most_rooms}, {1, 8}});
    specs.text(member<&Pin::template_id>, {"template", "Template", "The id of its template."});
    specs.count(member<&Pin::variant>, {"variant", "Shape variant", "Which drawing, for a generated shape."},
                {{0, variant_count - 1}, {0, 100}});
    specs.count(member<&Pin::turns>, {"turns", "Quarter turns", "Quarter turns clockwise, after any mirroring."},
                {{0, 3}, {0, 3}});
    specs.flag(member<&Pin::mirrored>, {"mirrored", "Mirrored", "From left to right."});
    const Scale place{{1, largest_level_side}, {1, 200}};
    specs.count(member<&Pin::x>, {"x", "X", "Its leftmost floor cell."}, place);
    specs.count(member<&Pin::y>, {"y", "Y", "Its topmost floor cell."}, place);
    return specs.finish(Pin{});
}

std::vector<ParamSpec> room_type_columns() {
    SpecBuilder specs;
    specs.text(member<&RoomType::name>, {"name", "Name", "The type, as nodes name it."});
    const Scale factor{{0, 100 * one}, {0, 4 * one}, "×"};
    specs.decimal(member<&RoomType::decoration>,
                  {"decoration", "Decoration amount", "Times the preset's decoration density."}, factor);
    specs.decimal(member<&RoomType::enemy_strength>,
                  {"enemy_strength", "Enemy strength",
                   "The strength that its enemies are exported with. At 0 it gets no enemies or traps by chance."},
                  factor);
    return specs.finish(RoomType{});
}

}  // namespace stagesmith::flow
