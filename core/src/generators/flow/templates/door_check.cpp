#include "generators/flow/resolved_params.hpp"
#include "generators/flow/templates/generated_shapes.hpp"

#include <stagesmith/base/text.hpp>

#include <set>

namespace stagesmith::flow {
namespace {

using Fits = std::set<DoorFit>;

/// Checks that each node's templates have doors for its links, whatever the counts and chances.
class DoorChecker {
public:
    explicit DoorChecker(ResolvedParams& resolved)
        : resolved_(resolved), nodes_(resolved.params.nodes), links_of_(nodes_.size()), fits_(nodes_.size()) {
        for (const ResolvedLink& link : resolved.links) {
            if (link.chance == 0) continue;
            links_of_[link.a].push_back(&link);
            if (link.b != link.a) links_of_[link.b].push_back(&link);
        }
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            for (const std::int32_t index : resolved.nodes[node].templates)
                fits_[node].insert(resolved.templates[index].door_fits.begin(),
                                   resolved.templates[index].door_fits.end());
        }
    }

    void run() {
        for (std::int32_t node = 0; node < count_of(nodes_) && !first_error(resolved_.problems); ++node) {
            if (nodes_[node].count_max == 0) continue;
            const Fits partners = check_neighbours(node);
            if (!first_error(resolved_.problems)) check_counts(node, partners);
        }
    }

private:
    /// Whether the node can be left out with its two links joined, as far as its drawn links tell.
    bool may_be_bridged(std::int32_t node) const { return nodes_[node].count_min == 0 && links_of_[node].size() == 2; }

    /// The nodes that the link can lead to: its other end and, past each that may be left out, the next.
    std::vector<std::int32_t> reached_by(const ResolvedLink* link, std::int32_t from) const {
        std::vector<std::int32_t> reached;
        for (std::int32_t node = link->a + link->b - from;; node = link->a + link->b - node) {
            if (nodes_[node].count_max > 0) reached.push_back(node);
            if (node == from || !may_be_bridged(node)) return reached;
            link = links_of_[node][links_of_[node][0] == link ? 1 : 0];
        }
    }

    std::string doors_text(std::int32_t node) const {
        std::set<std::string> kinds;
        for (const std::int32_t index : resolved_.nodes[node].templates) {
            const RoomTemplate& room = (*resolved_.library)[index];
            for (const TemplateDoor& door : room.is_generated() ? kinds_of_door(room) : room.doors)
                kinds.insert(text("an opening of {} with {}", door.opening,
                                  door.socket.empty() ? "no socket" : text("the socket '{}'", door.socket)));
        }
        std::vector<std::string> listed(kinds.begin(), kinds.end());
        listed.resize(std::min<std::size_t>(listed.size(), 4));
        return listed.empty() ? "no door" : joined(listed, ", or ");
    }

    void check_pair(std::int32_t node, std::int32_t other, Subject at_fault) {
        const std::string names = node == other
                                      ? text("two rooms of {}", quoted_node(resolved_, node))
                                      : text("{} and {}", quoted_node(resolved_, node), quoted_node(resolved_, other));
        const std::vector<std::int32_t>& own = resolved_.nodes[node].templates;
        if (std::none_of(fits_[node].begin(), fits_[node].end(),
                         [&](DoorFit fit) { return fits_[other].contains(fit); })) {
            resolved_.problems.push_back(
                {Severity::Error,
                 "sockets",
                 text("No door can join {}: the first has {}, and the second {}.", names, doors_text(node),
                      doors_text(other)),
                 "Two doors meet when their openings and sockets are equal. Change a door, or a node's tags.",
                 {"templates", "links"},
                 at_fault});
        } else if (own.size() == 1 && own == resolved_.nodes[other].templates &&
                   !resolved_.templates[own[0]].may_follow_itself) {
            resolved_.problems.push_back(
                {Severity::Error,
                 "repeats",
                 text("Only the template '{}' fits {}, which are neighbours, and it may not be used for both.",
                      (*resolved_.library)[own[0]].id, names),
                 "Add a template that fits, or allow repeats.",
                 {"repeats", "templates"},
                 at_fault});
        }
    }

    /// Returns the kinds of door that its neighbours have.
    Fits check_neighbours(std::int32_t node) {
        Fits partners;
        if (nodes_[node].count_max > 1) {
            check_pair(node, node, subject(SubjectKind::Node, node));
            partners = fits_[node];
        }
        for (const ResolvedLink* link : links_of_[node]) {
            for (const std::int32_t other : reached_by(link, node)) {
                if (other > node) check_pair(node, other, subject(SubjectKind::Link, link->traits.row));
                partners.insert(fits_[other].begin(), fits_[other].end());
            }
        }
        return partners;
    }

    /// How many passages a room of the node can have: one range for each place in its chain.
    std::vector<Limits> degree_ranges(std::int32_t node) const {
        Limits in;
        Limits out;
        for (const ResolvedLink* link : links_of_[node]) {
            const std::int32_t other = link->a + link->b - node;
            const bool is_bridged =
                may_be_bridged(other) && links_of_[other][0]->chance == one && links_of_[other][1]->chance == one;
            const int least = link->chance == one && (nodes_[other].count_min > 0 || is_bridged) ? 1 : 0;
            const int most = nodes_[other].count_max > 0 || may_be_bridged(other) ? 1 : 0;
            if (link->b == node) in = {in.min + least, in.max + most};
            if (link->a == node) out = {out.min + least, out.max + most};
        }
        std::vector<Limits> ranges;
        if (nodes_[node].count_min <= 1) ranges.push_back({in.min + out.min, in.max + out.max});
        if (nodes_[node].count_max >= 2)
            ranges.insert(ranges.end(), {{in.min + 1, in.max + 1}, {out.min + 1, out.max + 1}});
        if (nodes_[node].count_max >= 3) ranges.push_back({2, 2});
        return ranges;
    }

    void check_counts(std::int32_t node, const Fits& partners) {
        const auto meets = [&](DoorFit fit) { return partners.contains(fit); };
        std::vector<std::int32_t>& templates = resolved_.nodes[node].templates;
        const std::string& first_id = (*resolved_.library)[templates.front()].id;
        std::erase_if(templates, [&](std::int32_t index) {
            const std::vector<DoorFit>& required = resolved_.templates[index].required_fits;
            return !std::all_of(required.begin(), required.end(), meets);
        });
        if (templates.empty()) {
            fail(
                "sockets", node,
                text(
                    "Every template that fits {}, such as '{}', has a required door that meets no door of a neighbour.",
                    quoted_node(resolved_, node), first_id),
                "Link it to a node with such a door, or change that door's socket or opening.");
            return;
        }
        std::vector<Limits> takes;  // How many passages each template can have.
        for (const std::int32_t index : templates) {
            const ResolvedTemplate& each = resolved_.templates[index];
            takes.push_back({count_of(each.required_fits), static_cast<std::int32_t>(std::count_if(
                                                               each.door_fits.begin(), each.door_fits.end(), meets))});
        }
        for (const Limits range : degree_ranges(node)) {
            for (std::int32_t degree = range.max; degree >= range.min; --degree) {
                if (std::any_of(takes.begin(), takes.end(), [&](Limits each) { return each.contains(degree); }))
                    continue;
                report_count(node, degree, takes);
                return;
            }
        }
    }

    void report_count(std::int32_t node, std::int32_t degree, std::span<const Limits> takes) {
        const std::int32_t most =
            std::max_element(takes.begin(), takes.end(), [](Limits a, Limits b) { return a.max < b.max; })->max;
        const std::string needs = text("A room of {} needs doors for {} link{s}", quoted_node(resolved_, node), degree);
        if (most < degree) {
            fail("too-few-doors", node,
                 text("{}, and no template that fits it has more than {} door{s} that its neighbours can meet.", needs,
                      most),
                 "Add doors to a template, give the node other tags, or move some links to another node.");
        } else {
            fail("required-doors", node,
                 text("{}, and every template that fits it and has enough doors requires more than that.", needs),
                 "Add a link, make a door optional, or give the node other tags.");
        }
    }

    void fail(const char* rule, std::int32_t node, std::string message, std::string remedy) {
        resolved_.problems.emplace_back(node_problem(rule, node, std::move(message), std::move(remedy)))
            .params.emplace_back("templates");
    }

    ResolvedParams& resolved_;
    const std::vector<Node>& nodes_;
    std::vector<std::vector<const ResolvedLink*>> links_of_;
    std::vector<Fits> fits_;  ///< The kinds of door on each node's templates.
};

}  // namespace

void check_doors(ResolvedParams& resolved) {
    DoorChecker(resolved).run();
}

}  // namespace stagesmith::flow
