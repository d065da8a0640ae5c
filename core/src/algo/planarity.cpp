#include "algo/planarity.hpp"

#include <algorithm>
#include <numeric>

namespace stagesmith {
namespace {

/// The left-right test of de Fraysseix and Rosenstiehl. A depth-first search directs each link, as part of its tree or
/// as a back link to an ancestor. The graph is planar when each back link can be put to the left or right of the tree
/// with no crossing.
class LeftRightTest {
public:
    LeftRightTest(std::int32_t node_count, std::span<const Link> links)
        : nodes_(node_count), arcs_(links.size()), links_(links) {
        for (std::int32_t id = 0; id < count_of(links); ++id) {
            nodes_[links[id].a].links.push_back(id);
            nodes_[links[id].b].links.push_back(id);
        }
    }

    bool run() {
        for (std::int32_t root = 0; root < count_of(nodes_); ++root) {
            if (nodes_[root].depth != none) continue;
            nodes_[root].depth = 0;
            direct_links(root);
            if (!assign_sides(root)) return false;
        }
        return true;
    }

private:
    static constexpr std::int32_t none = -1;

    struct Node {
        std::vector<std::int32_t> links;
        std::vector<std::int32_t> leaving;  ///< Those that reach the shallowest ancestors first.
        std::int32_t depth = none;
        std::int32_t arriving = none;
    };

    /// A directed link.
    struct Arc {
        std::int32_t from = none;
        std::int32_t to = none;
        std::int32_t low = 0;         ///< The least depth that a back link from here or below reaches.
        std::int32_t second_low = 0;  ///< The next least.
        std::int32_t next = none;     ///< The back link after it in its interval.
    };

    /// Back links that must lie on one side, from the one that ends deepest to the one that ends shallowest.
    struct Interval {
        std::int32_t deepest = none;
        std::int32_t shallowest = none;

        bool empty() const { return deepest == none; }
    };

    /// Two intervals that must lie on different sides.
    struct Conflict {
        Interval left;
        Interval right;
    };

    void direct_links(std::int32_t id) {
        Node& node = nodes_[id];
        for (const std::int32_t link : node.links) {
            if (arcs_[link].from != none) continue;
            const std::int32_t to = links_[link].a + links_[link].b - id;
            arcs_[link] = {id, to, node.depth, node.depth};
            node.leaving.push_back(link);
            if (nodes_[to].depth == none) {
                nodes_[to].depth = node.depth + 1;
                nodes_[to].arriving = link;
                direct_links(to);
            } else {
                arcs_[link].low = nodes_[to].depth;
            }
            if (node.arriving != none) take_lows(arcs_[node.arriving], arcs_[link]);
        }
        const auto rank = [&](std::int32_t link) {
            return 2 * arcs_[link].low + (arcs_[link].second_low < node.depth ? 1 : 0);
        };
        std::ranges::sort(node.leaving, {}, [&](std::int32_t link) { return std::pair(rank(link), link); });
    }

    static void take_lows(Arc& above, const Arc& below) {
        if (below.low < above.low) {
            above.second_low = std::min(above.low, below.second_low);
            above.low = below.low;
        } else {
            above.second_low = std::min(above.second_low, below.low > above.low ? below.low : below.second_low);
        }
    }

    bool assign_sides(std::int32_t id) {
        const Node& node = nodes_[id];
        for (const std::int32_t link : node.leaving) {
            const std::size_t earlier = conflicts_.size();
            if (nodes_[arcs_[link].to].arriving != link) {
                conflicts_.push_back({{}, {link, link}});
            } else if (!assign_sides(arcs_[link].to)) {
                return false;
            }
            const bool reaches_above = arcs_[link].low < node.depth;
            if (reaches_above && link != node.leaving.front() && !merge(link, earlier, arcs_[node.arriving].low))
                return false;
        }
        if (node.arriving != none) drop_links_to(arcs_[node.arriving].from);
        return true;
    }

    void append(Interval& interval, Interval more) {
        if (more.empty()) return;
        (interval.empty() ? interval.deepest : arcs_[interval.shallowest].next) = more.deepest;
        interval.shallowest = more.shallowest;
    }

    /// Puts the back links from below `link` on one side, and the earlier ones that they would cross on the other.
    bool merge(std::int32_t link, std::size_t earlier, std::int32_t parent_low) {
        Conflict merged;
        for (; conflicts_.size() > earlier; conflicts_.pop_back()) {
            const Conflict& own = conflicts_.back();
            if (!own.left.empty() && !own.right.empty()) return false;
            const Interval side = own.left.empty() ? own.right : own.left;
            if (arcs_[side.shallowest].low > parent_low) append(merged.right, side);
        }
        const auto crosses = [&](Interval side) { return !side.empty() && arcs_[side.deepest].low > arcs_[link].low; };
        for (; !conflicts_.empty(); conflicts_.pop_back()) {
            Conflict& other = conflicts_.back();
            if (crosses(other.right)) std::swap(other.left, other.right);
            if (!crosses(other.left)) break;
            if (crosses(other.right)) return false;
            append(merged.right, other.right);
            append(merged.left, other.left);
        }
        if (!merged.left.empty() || !merged.right.empty()) conflicts_.push_back(merged);
        return true;
    }

    void drop_links_to(std::int32_t id) {
        for (; !conflicts_.empty(); conflicts_.pop_back()) {
            for (Interval* side : {&conflicts_.back().left, &conflicts_.back().right}) {
                while (!side->empty() && arcs_[side->deepest].to == id) side->deepest = arcs_[side->deepest].next;
            }
            if (!conflicts_.back().left.empty() || !conflicts_.back().right.empty()) return;
        }
    }

    std::vector<Node> nodes_;
    std::vector<Arc> arcs_;
    std::span<const Link> links_;
    std::vector<Conflict> conflicts_;
};

}  // namespace

bool is_planar(std::int32_t node_count, std::span<const Link> links) {
    return LeftRightTest(node_count, links).run();
}

std::vector<std::int32_t> crossing_links(std::int32_t node_count, std::span<const Link> links) {
    std::vector<std::int32_t> kept(links.size());
    std::iota(kept.begin(), kept.end(), 0);
    // Dropping many links at a time keeps the number of tests small.
    for (std::size_t batch = (kept.size() + 1) / 2; batch > 0; batch = batch > 1 ? (batch + 1) / 2 : 0) {
        for (std::size_t first = 0; first < kept.size();) {
            const std::size_t end = std::min(first + batch, kept.size());
            std::vector<Link> rest;
            for (std::size_t i = 0; i < kept.size(); ++i) {
                if (i < first || i >= end) rest.push_back(links[kept[i]]);
            }
            if (is_planar(node_count, rest)) {
                first = end;
            } else {
                kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(first),
                           kept.begin() + static_cast<std::ptrdiff_t>(end));
            }
        }
    }
    return kept;
}

}  // namespace stagesmith
