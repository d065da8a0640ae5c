#include "generators/flow/resolved_params.hpp"

#include <stagesmith/base/text.hpp>

#include <map>
#include <set>

namespace stagesmith::flow {
namespace {

/// Looks up the names in the nodes and links, and refuses what no level could be made from.
class GraphResolver {
public:
    explicit GraphResolver(ResolvedParams& resolved) : resolved_(resolved), params_(resolved.params) {}

    void run() {
        std::int32_t rooms = 0;
        for (std::int32_t id = 0; id < count_of(params_.nodes); ++id) {
            add_node(id);
            rooms += params_.nodes[id].count_max;
        }
        if (resolved_.start < 0)
            report({Severity::Error,
                    "start",
                    "No node has the type start.",
                    "Give it to the room where the player begins.",
                    {"nodes"}});
        if (rooms > most_rooms)
            report({Severity::Error,
                    "too-many-rooms",
                    text("The graph can have {} rooms, and the limit is {}.", grouped(rooms), grouped(most_rooms)),
                    "Lower some counts, or split the level.",
                    {"nodes"}});
        for (std::int32_t row = 0; row < count_of(params_.links); ++row) add_link(row);
        if (!first_error(resolved_.problems)) warn_of_unused_keys();
    }

private:
    /// A graph that is wrong throughout would otherwise bury the first cause.
    void report(Problem problem) {
        if (++reported_[problem.rule] <= 5) resolved_.problems.push_back(std::move(problem));
    }

    std::int32_t find_key_name(std::string_view name) const {
        const auto found = std::find_if(resolved_.keys.begin(), resolved_.keys.end(),
                                        [&](const std::string& key) { return same_name(key, name); });
        return found == resolved_.keys.end() ? grid::no_key : static_cast<std::int32_t>(found - resolved_.keys.begin());
    }

    template <class Row>
    static std::int32_t find_named(const std::vector<Row>& rows, std::string_view name) {
        const auto found =
            std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return same_name(row.name, name); });
        return found == rows.end() ? -1 : static_cast<std::int32_t>(found - rows.begin());
    }

    void take_role(std::int32_t id, const char* type, std::int32_t least, std::int32_t& holder) {
        const Node& node = params_.nodes[id];
        if (!same_name(node.type, type)) return;
        if (holder >= 0) {
            report(node_problem(
                type, id, text("Both {} and '{}' have the type {}.", quoted_node(resolved_, holder), node.name, type),
                "A level has only one."));
        } else if (node.count_min < least || node.count_max != 1) {
            report(node_problem(
                type, id,
                text("'{}' is the {}, and has {} to {} rooms.", node.name, type, node.count_min, node.count_max),
                "Give it one room, and put any others in a node of their own."));
        }
        holder = id;
    }

    void add_key(std::int32_t id, ResolvedNode& made) {
        const std::string& key = params_.nodes[id].key;
        made.key = find_key_name(key);
        if (made.key != grid::no_key || trimmed(key).empty()) return;
        if (count_of(resolved_.keys) == grid::most_keys) {
            report(node_problem("too-many-keys", id,
                                text("The key '{}' is one more than the limit of {}.", key, grid::most_keys),
                                "Let one key open several locks."));
            return;
        }
        made.key = count_of(resolved_.keys);
        resolved_.keys.push_back(key);
    }

    void add_node(std::int32_t id) {
        const Node& node = params_.nodes[id];
        if (!ids_.try_emplace(lower_case(trimmed(node.name)), id).second)
            report(node_problem("node-name", id, text("Two nodes are called '{}'.", node.name), "Rename one of them."));
        take_role(id, "start", 1, resolved_.start);
        take_role(id, "boss", 0, resolved_.boss);
        ResolvedNode& made = resolved_.nodes.emplace_back();
        add_key(id, made);
        made.theme = find_named(params_.themes, node.theme);
        if (made.theme < 0 && !node.theme.empty())
            report(node_problem("unknown-theme", id,
                                text("'{}' asks for the theme '{}', which is not listed.", node.name, node.theme),
                                "Add the theme, or choose another."));
        if (const std::int32_t row = find_named(params_.room_types, node.type); row >= 0)
            made.type = params_.room_types[row];
        for (std::int32_t row = 0; row < count_of(params_.special_items); ++row) {
            if (same_name(params_.special_items[row].room_type, node.type)) made.items.push_back(row);
        }
    }

    std::int32_t find_node(std::int32_t row, const std::string& name) {
        if (const auto found = ids_.find(lower_case(trimmed(name))); found != ids_.end()) return found->second;
        report(link_problem("unknown-node", row,
                            text("The link {} names '{}', which is no node.", link_ends_text(resolved_, row), name),
                            "Add the node, or correct the link."));
        return -1;
    }

    /// Where a link gives only one end of its range, the preset's other end gives way to it.
    Limits length_of(std::int32_t row) {
        const NodeLink& link = params_.links[row];
        Limits length{link.corridor_min, link.corridor_max};
        if (link.corridor_max == general_length) length.max = std::max(params_.corridor_max, link.corridor_min);
        if (link.corridor_min == general_length) length.min = std::min(params_.corridor_min, length.max);
        if (length.min > length.max)
            report(link_problem("reversed-range", row,
                                text("The link {} has a corridor of at least {} and at most {}.",
                                     link_ends_text(resolved_, row), length.min, length.max),
                                "Swap the two."));
        return length;
    }

    /// With the fewest rooms that its nodes can have, it must join two rooms that nothing else joins.
    void check_is_new(std::int32_t row, const ResolvedLink& link) {
        const std::int32_t rooms = std::max(1, params_.nodes[link.a].count_min);
        const std::pair from{link.a, rooms > 1};
        const std::pair to{link.b, false};
        if (link.a == link.b && rooms < 3) {
            report(link_problem("double-link", row,
                                text("A link leads from {} back to itself.", quoted_node(resolved_, link.a)),
                                "Give the node at least 3 rooms, to make a ring, or remove the link."));
        } else if (!joined_.emplace(std::min(from, to), std::max(from, to)).second) {
            report(link_problem(
                "double-link", row,
                text("The link {} joins two rooms that another link joins.", link_ends_text(resolved_, row)),
                "Remove one, or put a room between them."));
        }
    }

    void add_link(std::int32_t row) {
        const NodeLink& link = params_.links[row];
        const ResolvedLink made{find_node(row, link.a),
                                find_node(row, link.b),
                                link.chance,
                                {row, link.kind, find_key_name(link.lock), length_of(row), link.corridor}};
        if (made.traits.lock == grid::no_key && !trimmed(link.lock).empty())
            report(link_problem("missing-key", row,
                                text("The link {} has the lock '{}', and no node holds that key.",
                                     link_ends_text(resolved_, row), link.lock),
                                resolved_.keys.empty()
                                    ? "Put the key in a node before the lock."
                                    : text("Put the key in a node before the lock, or use one of the keys: {}.",
                                           joined(resolved_.keys))));
        if (made.a >= 0 && made.b >= 0 && made.chance > 0) check_is_new(row, made);
        resolved_.links.push_back(made);
    }

    void warn_of_unused_keys() {
        grid::KeySet used = 0;
        for (const ResolvedLink& link : resolved_.links) used |= grid::key_set(link.traits.lock);
        for (std::int32_t id = 0; id < count_of(params_.nodes); ++id) {
            if ((grid::key_set(resolved_.nodes[id].key) & ~used) == 0) continue;
            Problem problem = node_problem(
                "unused-key", id,
                text("The key '{}' in {} opens no lock.", params_.nodes[id].key, quoted_node(resolved_, id)),
                "Lock a link with it, or remove it.");
            problem.severity = Severity::Warning;
            report(std::move(problem));
        }
    }

    ResolvedParams& resolved_;
    const Params& params_;
    std::map<std::string, std::int32_t> ids_;
    std::map<std::string, int> reported_;
    /// Each end is a node, and whether it is a last room that is not also the first.
    std::set<std::pair<std::pair<std::int32_t, bool>, std::pair<std::int32_t, bool>>> joined_;
};

}  // namespace

void resolve_graph(ResolvedParams& resolved) {
    GraphResolver(resolved).run();
}

}  // namespace stagesmith::flow
