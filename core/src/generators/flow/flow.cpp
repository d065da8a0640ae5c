#include "generators/flow/trace/flow_tracer.hpp"
#include "generators/typed_level.hpp"

namespace stagesmith::flow {
namespace {

/// The stages that follow a search which has placed every room.
void build_level(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const SearchResult& found,
                 std::optional<FlowTracer>& tracer, Flow& flow) {
    if (!job.begin(Stage::Corridors)) return;
    const Corridors corridors = carve_corridors(job, resolved.params, graph, found.layout, flow);
    if (tracer) tracer->corridors(corridors);

    if (!job.begin(Stage::Doors)) return;
    const grid::PlayGraph play = play_graph_of(graph);
    const grid::PlayOrder order = grid::find_play_order(play);
    take_play_order(resolved.params, play, order, flow);
    hang_doors(resolved, graph, found.layout, order, flow);
    if (tracer) tracer->doors();

    if (!job.begin(Stage::Contents)) return;
    furnish_rooms(job, resolved, graph, found.layout, flow);
    if (tracer && !job.failed()) tracer->contents();
    if (const std::optional<Problem> advice = progress_advice(resolved.params, flow)) job.report(*advice);
    const bool is_edited = !job.failed() && apply_edits(job, resolved, found.layout, flow);
    if (tracer && is_edited) tracer->edited();

    if (!job.begin(Stage::Walls)) return;
    choose_themes(job, resolved, graph, order, flow);
    grid::CellBits bits;
    build_walls(corridors, bits, flow);
    if (tracer) tracer->walls();

    if (!job.begin_rules()) return;
    job.report(is_edited ? check_edited_level(resolved, graph, bits, flow)
                         : check_level(resolved, graph, found.layout, bits, flow));
    const std::int64_t peak_difficulty = measure_pacing(resolved.params, flow);
    if (tracer && !job.failed()) tracer->play();
    job.finish(measure(flow, graph, found, peak_difficulty), hash_of(flow, bits));
}

Generated<Flow> make(const ResolvedParams& resolved, Seed seed, Context& context) {
    Generated<Flow> made;
    Flow& flow = made.content;
    flow.seed = seed;
    flow.templates = resolved.library;
    Job job(resolved.generator, seed, resolved.params.rerolls, context, made.report);
    if (!job.begin(Stage::Graph)) return made;
    job.report(resolved.problems);
    if (job.failed()) return made;
    const GraphChoice choice = draw_choice(resolved, job.stream());
    const LevelGraph graph = build_graph(resolved, choice);
    if (!resolved.is_every_outcome_checked) {
        if (const std::optional<Problem> problem = play_problem(resolved, graph)) job.report(*problem);
    }

    if (!job.begin(Stage::Place)) return made;
    const SearchResult found = find_layout(job, resolved, graph);
    if (job.cancelled()) return made;
    paint_rooms(graph, found, flow);
    for (const ResolvedPin& pin : resolved.pins) flow.rooms[graph.first_rooms[pin.node] + pin.number - 1].pinned = true;
    std::optional<FlowTracer> tracer;
    if (job.trace) {
        tracer.emplace(*job.trace, resolved, graph, found, flow);
        tracer->graph(choice);
        tracer->search();
    }
    if (found.restarts > 0) job.count_retry();
    if (found.stuck) job.report(stuck_problem(resolved, graph, found));
    build_level(job, resolved, graph, found, tracer, flow);
    return made;
}

}  // namespace

Generated<Flow> generate(const Params& params, std::shared_ptr<const TemplateLibrary> templates, Seed seed,
                         Context& context) {
    return make(ResolvedParams(generator(), params, std::move(templates), context.cancelled), seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled) {
    auto resolved = std::make_shared<const ResolvedParams>(*preset.generator,
                                                           from_values<Params>(preset.generator->params, preset.params),
                                                           preset.rooms.templates, cancelled);
    return [resolved](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Flow>>(std::shared_ptr<const Params>(resolved, &resolved->params),
                                                          make(*resolved, seed, context));
    };
}

}  // namespace stagesmith::flow
