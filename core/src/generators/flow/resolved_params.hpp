#pragma once

#include "generators/flow/templates/oriented_shape.hpp"
#include "grid/play/play_graph.hpp"

namespace stagesmith::flow {

struct ResolvedTemplate {
    std::vector<OrientedShape> shapes;  ///< Each way that a drawn one may lie. Empty for one that no node asks for.
    std::vector<DoorFit> door_fits;     ///< One for each door. For a generated shape, of a large drawing.
    std::vector<DoorFit> required_fits;
    Point least_size;            ///< With its walls.
    std::int32_t span = 0;       ///< About how far it carries a chain of rooms, in cells.
    std::int32_t most_uses = 0;  ///< 0 for any number.
    bool may_follow_itself = true;
};

struct ResolvedNode {
    std::vector<std::int32_t> templates;  ///< Those that fit it and can be picked.
    std::int32_t span = 0;                ///< The mean of theirs.
    std::int32_t key = grid::no_key;
    std::int32_t theme = -1;
    RoomType type;
    std::vector<std::int32_t> items;  ///< Rows of `special_items`.
};

/// What a passage must be like.
struct LinkTraits {
    std::int32_t row = -1;  ///< Of `links`, or -1 within a chain.
    LinkKind kind = LinkKind::Door;
    std::int32_t lock = grid::no_key;
    Limits length;
    CorridorStyle style = CorridorStyle::General;
};

struct ResolvedLink {
    std::int32_t a = 0;  ///< Rows of `nodes`.
    std::int32_t b = 0;
    Milli chance = one;
    LinkTraits traits;
};

struct ResolvedPin {
    std::int32_t node = 0;
    std::int32_t number = 1;
    ShapeRef shape;
    Point origin;
};

/// The parameters with their names looked up, their templates prepared and all that no seed affects checked.
struct ResolvedParams {
    /// `cancelled` may be empty.
    ResolvedParams(const Generator& its_generator, Params its_params,
                   std::shared_ptr<const TemplateLibrary> its_library, const std::function<bool()>& cancelled);

    const Generator& generator;
    Params params;
    std::shared_ptr<const TemplateLibrary> library;

    /// With an error, the rest may be missing.
    std::vector<Problem> problems;

    std::vector<ResolvedTemplate> templates;
    std::vector<ResolvedNode> nodes;
    std::vector<ResolvedLink> links;
    std::vector<ResolvedPin> pins;
    std::vector<std::string> keys;
    std::int32_t start = -1;  ///< A node.
    std::int32_t boss = -1;

    /// Whether check_play() has proved the rules of play for every count and chance.
    bool is_every_outcome_checked = false;
};

/// The node's name, in quotes.
std::string quoted_node(const ResolvedParams& resolved, std::int32_t node);
/// Such as "from 'Hub' to 'Vault'".
std::string link_ends_text(const ResolvedParams& resolved, std::int32_t row);

Problem node_problem(const char* rule, std::int32_t node, std::string message, std::string remedy);
Problem link_problem(const char* rule, std::int32_t row, std::string message, std::string remedy);

// The constructor's parts, in order. Each adds to `problems`, and needs those before it to have found no error.
void resolve_graph(ResolvedParams& resolved);
void resolve_templates(ResolvedParams& resolved);
void check_planarity(ResolvedParams& resolved);
void check_play(ResolvedParams& resolved, const std::function<bool()>& cancelled);
void check_doors(ResolvedParams& resolved);
void resolve_pins(ResolvedParams& resolved);
void check_supply(ResolvedParams& resolved);

}  // namespace stagesmith::flow
