#pragma once

#include "generators/flow/stages.hpp"

namespace stagesmith::flow {

/// Records a flow's stages. It starts once the search has ended, since only then is it known where the level lies.
class FlowTracer {
public:
    FlowTracer(Trace& trace, const ResolvedParams& resolved, const LevelGraph& graph, const SearchResult& found,
               const Flow& flow);

    void graph(const GraphChoice& choice);
    void search();
    void corridors(const Corridors& corridors);
    void doors();
    void contents();
    /// Draws the doorways and entities again, since edits renumber them.
    void edited();
    void walls();
    /// The zones, the solution and its pacing, once the rules have passed.
    void play();

private:
    using Marks = std::vector<MarkId>;

    Point middle_of(std::int32_t room) const;
    std::string name_of(std::int32_t room) const { return room_text(resolved_, graph_, room); }
    MarkId outline(Ink ink, const PlacedRoom& place);
    void show_room(std::int32_t room, const PlacedRoom& place);
    void show_route(std::int32_t passage, const Route& route);
    void hide(Marks& marks);
    void hide_room(std::int32_t room);
    void show_event(const SearchLog::Event& event);
    void show_layout();
    void show_doorway(std::int32_t id);
    void solution();

    Trace& trace_;
    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    const SearchResult& found_;
    const Flow& flow_;
    std::vector<std::string> room_types_;
    std::vector<Marks> room_marks_;
    std::vector<Marks> route_marks_;
};

}  // namespace stagesmith::flow
