#include "generators/flow/graph/level_graph.hpp"
#include "generators/job.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {
namespace {

/// Bounds the rooms and passages in all the outcomes that are tried.
constexpr std::int64_t most_check_effort = 600'000;

/// Nodes that may be left out and links that may be missing, which are tried all there or all gone.
struct Option {
    std::vector<std::int32_t> nodes{};
    std::vector<std::int32_t> links{};
};

/// Options that cannot affect each other are put together, which keeps the number of outcomes small: nodes that only
/// lengthen a plain way or end one, and links that can only help because no door is one-way.
std::vector<Option> list_options(const ResolvedParams& resolved) {
    const std::vector<Node>& nodes = resolved.params.nodes;
    const auto is_optional = [&](std::int32_t node) { return nodes[node].count_min == 0 && nodes[node].count_max > 0; };
    std::vector<std::int32_t> degrees(nodes.size());
    std::vector<bool> has_special_link(nodes.size());
    bool has_one_way = false;
    for (const ResolvedLink& link : resolved.links) {
        has_one_way = has_one_way || link.traits.kind == LinkKind::OneWay;
        for (const std::int32_t end : {link.a, link.b}) {
            ++degrees[end];
            if (link.chance < one || link.traits.kind >= LinkKind::Secret || link.traits.lock != grid::no_key ||
                is_optional(link.a + link.b - end))
                has_special_link[end] = true;
        }
    }
    std::vector<Option> options(2);
    for (std::int32_t node = 0; node < count_of(nodes); ++node) {
        if (!is_optional(node)) continue;
        const bool is_simple = resolved.nodes[node].key == grid::no_key && node != resolved.boss &&
                               (degrees[node] <= 1 || (degrees[node] == 2 && !has_special_link[node]));
        (is_simple ? options[0] : options.emplace_back()).nodes.push_back(node);
    }
    for (const ResolvedLink& link : resolved.links) {
        if (link.chance == 0 || link.chance == one) continue;
        const bool is_simple = !has_one_way && !is_optional(link.a) && !is_optional(link.b);
        (is_simple ? options[1] : options.emplace_back()).links.push_back(link.traits.row);
    }
    std::erase_if(options, [](const Option& option) { return option.nodes.empty() && option.links.empty(); });
    return options;
}

class PlayChecker {
public:
    PlayChecker(ResolvedParams& resolved, const std::function<bool()>& cancelled)
        : resolved_(resolved),
          cancelled_(cancelled),
          options_(list_options(resolved)),
          fullest_(fullest_choice(resolved)) {
        // The rooms of a chain are joined by plain doors, so the fewest stand for any number.
        for (std::size_t node = 0; node < fullest_.counts.size(); ++node)
            fullest_.counts[node] =
                std::min(fullest_.counts[node], std::clamp(resolved.params.nodes[node].count_min, 1, 3));
    }

    void run() {
        // Outcomes with few changes come first, so that the one that is reported is the simplest.
        std::vector<bool> gone(options_.size());
        bool is_whole = true;
        for (std::size_t count = 0; is_whole && count <= options_.size(); ++count) {
            std::fill(gone.begin(), gone.end(), false);
            std::fill_n(gone.begin(), count, true);
            do {
                is_whole = count == 0 || effort_ < most_check_effort;
                if (is_whole && !holds(gone)) return;
            } while (is_whole && std::prev_permutation(gone.begin(), gone.end()));
        }
        if (!is_whole && !holds(std::vector<bool>(options_.size(), true))) return;
        if (!is_whole)
            resolved_.problems.push_back({Severity::Advice,
                                          "many-outcomes",
                                          "The optional rooms and links have too many outcomes to try them all in "
                                          "advance. Each level is still checked.",
                                          "Check many seeds, to see whether any outcome fails.",
                                          {"nodes", "links"}});
        resolved_.is_every_outcome_checked = is_whole;
        warn_of_keys_left_lying();
    }

private:
    bool holds(const std::vector<bool>& gone) {
        if (cancelled_ && cancelled_()) {
            resolved_.problems.push_back(cancellation());
            return false;
        }
        GraphChoice choice = fullest_;
        for (std::size_t i = 0; i < options_.size(); ++i) {
            if (!gone[i]) continue;
            for (const std::int32_t node : options_[i].nodes) choice.counts[node] = 0;
            for (const std::int32_t link : options_[i].links) choice.has_link[link] = false;
        }
        std::optional<Problem> problem = problem_with(choice);
        if (!problem) return true;
        problem->message += outcome_text(choice, problem->rule);
        resolved_.problems.push_back(std::move(*problem));
        return false;
    }

    std::optional<Problem> problem_with(const GraphChoice& choice) {
        const LevelGraph graph = build_graph(resolved_, choice);
        effort_ += std::int64_t{count_of(graph.rooms) + count_of(graph.passages)}
                   << std::min(count_of(resolved_.keys), 8);
        return play_problem(resolved_, graph);
    }

    /// Names only what must be missing for the same rule to break.
    std::string outcome_text(GraphChoice choice, const std::string& rule) {
        const auto still_breaks = [&] {
            const std::optional<Problem> problem = problem_with(choice);
            return problem && problem->rule == rule;
        };
        std::vector<std::string> causes;
        for (std::int32_t node = 0; node < count_of(choice.counts); ++node) {
            if (choice.counts[node] == fullest_.counts[node]) continue;
            choice.counts[node] = fullest_.counts[node];
            if (still_breaks()) continue;
            choice.counts[node] = 0;
            causes.push_back(text("{} is left out", quoted_node(resolved_, node)));
        }
        for (std::int32_t row = 0; row < count_of(choice.has_link); ++row) {
            if (choice.has_link[row] == fullest_.has_link[row]) continue;
            choice.has_link[row] = true;
            if (still_breaks()) continue;
            choice.has_link[row] = false;
            causes.push_back(text("the link {} does not come", link_ends_text(resolved_, row)));
        }
        return causes.empty() ? "" : text(" This happens when {}.", joined(causes, " and "));
    }

    void warn_of_keys_left_lying() {
        const LevelGraph graph = build_graph(resolved_, fullest_);
        const std::optional<grid::PlayFault> fault = grid::find_stranding_without_key(play_graph_of(graph));
        if (!fault) return;
        const std::int32_t row = graph.passages[fault->way].row;
        Problem problem =
            link_problem("key-left-behind", row,
                         text("A player who walks past a key, and takes the one-way door {}, cannot go back for it.",
                              link_ends_text(resolved_, row)),
                         "Lock that door with the key, or add a way back.");
        problem.severity = Severity::Warning;
        resolved_.problems.push_back(std::move(problem));
    }

    ResolvedParams& resolved_;
    const std::function<bool()>& cancelled_;
    std::vector<Option> options_;
    GraphChoice fullest_;
    std::int64_t effort_ = 0;
};

}  // namespace

void check_play(ResolvedParams& resolved, const std::function<bool()>& cancelled) {
    PlayChecker(resolved, cancelled).run();
}

}  // namespace stagesmith::flow
