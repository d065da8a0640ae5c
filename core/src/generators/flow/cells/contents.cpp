#include "generators/flow/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/contents/furnisher.hpp"
#include "grid/param_specs.hpp"

namespace stagesmith::flow {
namespace {

/// Fills one room: its template's own entities, then what its node needs, its type's items, and ordinary contents.
class RoomFiller {
public:
    RoomFiller(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const PlacedRoom& placed,
               std::int32_t id, grid::Furnisher& furnisher, Flow& flow)
        : job_(job),
          resolved_(resolved),
          params_(resolved.params),
          graph_(graph),
          id_(id),
          node_(resolved.nodes[graph.rooms[id].node]),
          template_((*resolved.library)[placed.shape->template_index]),
          floor_{placed.shape->model->floor_cells, placed.to_level()},
          furnisher_(furnisher),
          flow_(flow),
          first_(flow.entities.size()) {}

    void fill(const Rng& stream) {
        Rng by_hand = stream.for_item(0);
        for (const TemplateEntity& own : template_.entities) {
            if (by_hand.chance(own.chance) && !grid::is_needed(own.type) && !is_kept_out(own.type))
                furnisher_.put(in_level(own));
        }
        Rng rng = stream.for_item(1);
        if (id_ == graph_.start) add_needed(EntityType::PlayerStart, 0, rng);
        if (id_ == graph_.boss) add_needed(EntityType::Boss, 0, rng);
        if (const std::int32_t key = graph_.rooms[id_].key; key != grid::no_key)
            add_needed(
                EntityType::Key,
                static_cast<std::uint8_t>(std::ranges::find(flow_.keys, resolved_.keys[key]) - flow_.keys.begin() + 1),
                rng);
        for (const std::int32_t row : node_.items) add_items(params_.special_items[row], rng);
        if (!params_.encounters.empty()) add_encounter(stream.for_item(2));
        if (template_.furnish) grid::furnish_room(furnisher_, id_, floor_, odds(), own_entities(), rng);
    }

private:
    bool is_kept_out(EntityType type) const {
        return grid::is_a_danger(type) && grid::is_safe(flow_.rooms[id_].distance, params_.safe_distance);
    }

    bool gets_no_dangers() const {
        return id_ == graph_.start || node_.type.enemy_strength == 0 || is_kept_out(EntityType::Enemy);
    }

    /// An enemy that was placed by hand, with no class of its own, marks where one from the table stands. The marks
    /// that the budget does not reach stay empty.
    void add_encounter(Rng rng) {
        const Room& room = flow_.rooms[id_];
        const std::vector<std::uint8_t> rows = grid::draw_encounter(
            params_.encounters, {room.progress, params_.nodes[room.node].type},
            grid::budget_at(room.progress, params_.budget_start, params_.budget_end), rng.for_item(0));
        const auto is_a_mark = [](const grid::NamedEntity& entity) {
            return entity.type == EntityType::Enemy && entity.class_name.empty() && entity.encounter == 0;
        };
        auto row = rows.begin();
        for (grid::NamedEntity& entity : own_entities()) {
            if (row != rows.end() && is_a_mark(entity)) entity.encounter = *row++;
        }
        const auto first = flow_.entities.begin() + static_cast<std::ptrdiff_t>(first_);
        flow_.entities.erase(std::remove_if(first, flow_.entities.end(), is_a_mark), flow_.entities.end());
        if (!template_.furnish || gets_no_dangers() || !rng.chance(params_.enemy_chance)) return;
        for (; row != rows.end(); ++row) {
            const grid::NamedEntity enemy{{.cell = {}, .room = id_, .type = EntityType::Enemy, .encounter = *row}};
            if (!furnisher_.place(enemy, floor_, grid::Spot::InTheOpen, rng))
                furnisher_.place(enemy, floor_, grid::Spot::Anywhere, rng);
        }
    }

    std::span<grid::NamedEntity> own_entities() { return std::span(flow_.entities).subspan(first_); }

    grid::NamedEntity in_level(const TemplateEntity& own) const {
        return {{floor_.to_level(own.cell()), id_, own.type, floor_.to_level(own.facing)}, own.class_name};
    }

    /// On one of the template's markers for it, if there are any.
    void add_needed(EntityType type, std::uint8_t lock, Rng& rng) {
        const TemplateEntity* marker = nullptr;
        Milli total = 0;
        for (const TemplateEntity& own : template_.entities) {
            if (own.type != type || own.chance == 0) continue;
            total += own.chance;
            if (rng.below(total) < own.chance) marker = &own;
        }
        grid::NamedEntity entity = marker ? in_level(*marker) : grid::NamedEntity{{{}, id_, type}};
        entity.lock = lock;
        if (marker) {
            furnisher_.put(std::move(entity));
        } else if (!furnisher_.place_surely(entity, floor_, grid::Spot::Middle, rng)) {
            job_.report(node_problem("no-space", graph_.rooms[id_].node,
                                     text("The template '{}' has no free floor left for {} in {}.", template_.id,
                                          grid::entity_kinds[type].noun, room_text(resolved_, graph_, id_)),
                                     "Give the template more floor, or fewer entities."));
        }
    }

    /// An entity of the same type that was placed by hand, with no class of its own, counts as one of them.
    void add_items(const grid::SpecialItem& item, Rng& rng) {
        const EntityType type = grid::item_types[item.kind];
        if (is_kept_out(type)) return;
        std::int32_t left = rng.between(item.count_min, item.count_max);
        for (grid::NamedEntity& entity : own_entities()) {
            if (left == 0 || entity.type != type ||
                !(entity.class_name.empty() || entity.class_name == item.class_name))
                continue;
            entity.class_name = item.class_name;
            --left;
        }
        for (; template_.furnish && left > 0; --left)
            furnisher_.place_surely({{{}, id_, type}, item.class_name}, floor_, grid::Spot::Middle, rng);
    }

    grid::ContentOdds odds() const {
        const bool is_safe = gets_no_dangers();
        return {id_ == graph_.start ? 0 : params_.chest_chance,
                is_safe || !params_.encounters.empty() ? 0 : params_.enemy_chance,
                params_.enemy_count_min,
                params_.enemy_count_max,
                is_safe ? 0 : params_.trap_chance,
                params_.light_chance,
                std::min(one, params_.decoration_density * node_.type.decoration / one),
                params_.rubble_chance};
    }

    Job& job_;
    const ResolvedParams& resolved_;
    const Params& params_;
    const LevelGraph& graph_;
    std::int32_t id_;
    const ResolvedNode& node_;
    const RoomTemplate& template_;
    grid::RoomFloor floor_;
    grid::Furnisher& furnisher_;
    Flow& flow_;
    std::size_t first_;  ///< The room's first entity.
};

std::uint8_t draw_theme(const std::vector<grid::Theme>& themes, Rng& rng) {
    std::int32_t total = 0;
    for (const grid::Theme& theme : themes) total += theme.weight;
    std::uint8_t row = 0;
    for (std::int32_t lot = rng.below(total); total > 0 && lot >= themes[row].weight; ++row) lot -= themes[row].weight;
    return row;
}

}  // namespace

void furnish_rooms(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout,
                   Flow& flow) {
    flow.entities.reserve(8 * graph.rooms.size());
    grid::Furnisher furnisher(flow.cells, flow.doorways, flow.entities);
    const Rng stream = job.stream();
    for (std::int32_t id = 0; id < count_of(graph.rooms) && !job.failed(); ++id)
        RoomFiller(job, resolved, graph, layout.rooms[id], id, furnisher, flow).fill(stream.for_item(id));
    for (grid::NamedEntity& entity : flow.entities) complete_entity(resolved, flow, stream, entity);
}

void complete_entity(const ResolvedParams& resolved, const Flow& flow, const Rng& stream, grid::NamedEntity& entity) {
    const Params& params = resolved.params;
    if (entity.class_name.empty())
        entity.class_name = entity.encounter > 0 ? params.encounters[entity.encounter - 1].class_name
                                                 : grid::class_of(entity.type, params);
    if (entity.type == EntityType::Enemy || entity.type == EntityType::Boss) {
        const Milli strength =
            entity.room == grid::no_room ? 0 : resolved.nodes[flow.rooms[entity.room].node].type.enemy_strength;
        entity.strength = strength > 0 ? strength : one;
    }
    if (entity.type != EntityType::Chest || entity.loot > 0 || params.loot.empty()) return;
    const Room& room = flow.rooms[entity.room];
    entity.loot = grid::draw_loot(params.loot, {room.progress, params.nodes[room.node].type},
                                  stream.for_item(-1).for_item(entity.cell));
    if (entity.loot > 0) entity.loot_class = params.loot[entity.loot - 1].class_name;
}

// A room takes the theme of a neighbour that is reached before it, unless that region is full or a lock lies between.
void choose_themes(Job& job, const ResolvedParams& resolved, const LevelGraph& graph, const grid::PlayOrder& order,
                   Flow& flow) {
    struct Region {
        std::uint8_t theme = 0;
        std::int32_t size = 0;
    };
    std::vector<Region> regions;
    std::vector<std::int32_t> region_of(graph.rooms.size(), -1);
    Rng rng = job.stream();
    for (const std::int32_t room : order.rooms) {
        std::int32_t& region = region_of[room];
        for (const std::int32_t id : graph.passages_of(room)) {
            const std::int32_t other = region_of[graph.passages[id].other_end(room)];
            if (other >= 0 && graph.passages[id].lock == grid::no_key &&
                regions[other].size < resolved.params.theme_region_size)
                region = other;
        }
        if (region < 0) {
            region = count_of(regions);
            regions.push_back({draw_theme(resolved.params.themes, rng)});
        }
        ++regions[region].size;
        const std::int32_t own = resolved.nodes[graph.rooms[room].node].theme;
        flow.rooms[room].theme = own >= 0 ? static_cast<std::uint8_t>(own) : regions[region].theme;
    }
}

}  // namespace stagesmith::flow
