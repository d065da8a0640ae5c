#include "model/graph/graph_patterns.hpp"

namespace stagesmith::editor {

std::vector<GraphPattern> graph_patterns(const std::string& key) {
    using flow::LinkKind;
    const auto room = [](const char* name, const char* type, Point at, const std::string& held = "") {
        return flow::Node{.name = name, .type = type, .key = held, .x = at.x, .y = at.y};
    };
    const auto chain = [](const char* name, Limits rooms, Point at) {
        return flow::Node{.name = name, .count_min = rooms.min, .count_max = rooms.max, .x = at.x, .y = at.y};
    };
    const flow::Node fork = room("Fork", "normal", {0, -100});
    std::vector<GraphPattern> patterns;
    const auto add = [&](const char* name, const char* help, std::vector<flow::Node> nodes,
                         std::vector<flow::NodeLink> links) {
        patterns.push_back({name, help, {std::move(nodes), std::move(links)}});
    };
    add("Two routes to a goal", "A short way and a long way lead to one treasure room.",
        {fork, chain("Short route", {1, 1}, {-80, -200}), chain("Long route", {2, 3}, {80, -200}),
         room("Goal", "treasure", {0, -300})},
        {{"Fork", "Short route"}, {"Fork", "Long route"}, {"Short route", "Goal"}, {"Long route", "Goal"}});
    add("A lock with its key on a loop",
        "The player sees a locked door, walks a loop to its key, and comes back to it.",
        {room("Crossroads", "hub", {0, -100}), chain("Way out", {1, 2}, {-80, -200}),
         room("Key room", "treasure", {0, -300}, key), chain("Way back", {1, 2}, {80, -200}),
         room("Locked room", "treasure", {240, -100})},
        {{"Crossroads", "Way out"},
         {"Way out", "Key room"},
         {"Key room", "Way back"},
         {"Way back", "Crossroads"},
         {"Crossroads", "Locked room", LinkKind::Door, key}});
    add("A one-way shortcut home", "A long way ends at a door that leads straight back, and opens from that side only.",
        {fork, chain("Long way", {3, 4}, {-120, -200}), room("Far room", "treasure", {40, -300})},
        {{"Fork", "Long way"}, {"Long way", "Far room"}, {"Far room", "Fork", LinkKind::OneWay}});
    add("A hidden shortcut", "A secret room lets the player skip a long way.",
        {fork, chain("Long way", {2, 3}, {-80, -200}), room("Hidden room", "secret", {80, -220}),
         room("Far room", "normal", {0, -340})},
        {{"Fork", "Long way"},
         {"Long way", "Far room"},
         {"Fork", "Hidden room", LinkKind::Secret},
         {"Hidden room", "Far room", LinkKind::Secret}});
    add("A hub with wings", "A large room with three wings of a few rooms each.",
        {room("Hub", "hub", {0, -100}), chain("Left wing", {2, 3}, {-160, -150}), chain("Far wing", {2, 3}, {0, -220}),
         chain("Right wing", {2, 3}, {160, -150})},
        {{"Hub", "Left wing"}, {"Hub", "Far wing"}, {"Hub", "Right wing"}});
    return patterns;
}

}  // namespace stagesmith::editor
