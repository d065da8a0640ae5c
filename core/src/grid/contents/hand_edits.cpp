#include "grid/contents/hand_edits.hpp"

#include <bit>

#include "generators/edit_rows.hpp"
#include "grid/geometry.hpp"
#include "params/spec_builder.hpp"

namespace stagesmith::grid {
namespace {

/// Such as "move a chest from 3, 4 to 5, 6".
std::string edit_text(const Edit& edit) {
    const char* noun = entity_kinds[edit.type].noun;
    const std::string here = text("{}, {}", edit.x, edit.y);
    const std::string there = text("{}, {}", edit.to_x, edit.to_y);
    switch (edit.action) {
        case EditAction::MoveEntity: return text("move {} from {} to {}", noun, here, there);
        case EditAction::AddEntity: return text("add {} at {}", noun, here);
        case EditAction::DeleteEntity: return text("delete {} at {}", noun, here);
        case EditAction::LockDoor: return text("put lock {} on the door at {}", edit.lock, here);
        case EditAction::UnlockDoor: return text("unlock the door at {}", here);
        case EditAction::RemoveDoor: return text("remove the door at {}", here);
        case EditAction::AddDoor: return text("add a door at {}", here);
        case EditAction::AddCorridor: return text("add a corridor between the rooms at {} and {}", here, there);
        default: return text("remove the corridor between the rooms at {} and {}", here, there);
    }
}

/// Such as "2", or "2 (red)".
std::string lock_text(std::int32_t key, std::span<const std::string> names) {
    return key < count_of(names) && names[key] != text("key {}", key + 1) ? text("{} ({})", key + 1, names[key])
                                                                          : text("{}", key + 1);
}

std::string fault_text(const PlayFault& fault, const PlayGraph& graph, std::span<const std::string> names) {
    switch (fault.kind) {
        case PlayFault::Kind::KeyAfterLock:
            return text("The key of lock {} cannot be fetched before that lock is opened.",
                        lock_text(graph.ways[fault.way].lock, names));
        case PlayFault::Kind::SecretKey:
            return text("The key of lock {} lies behind a secret door.", lock_text(graph.ways[fault.way].lock, names));
        case PlayFault::Kind::KeyBehindOneWay:
        case PlayFault::Kind::Stranded:
            return "A player who takes a one-way door or a trapdoor can be left with no way to finish.";
        case PlayFault::Kind::TooManyOrders: return "The keys can be fetched in too many orders to prove them all.";
        default: return "A player cannot reach every room.";
    }
}

}  // namespace

std::vector<Problem> check_edited_play(const PlayGraph& graph, bool allow_secret_keys,
                                       std::span<const std::string> key_names) {
    KeySet keys = 0;
    KeySet locks = 0;
    for (const KeySet in_room : graph.keys) keys |= in_room;
    for (const Way& way : graph.ways) locks |= key_set(way.lock);
    if (const KeySet missing = locks & ~keys; missing != 0)
        return {
            {.rule = "key", .message = text("Lock {} has no key.", lock_text(std::countr_zero(missing), key_names))}};
    if (const std::optional<PlayFault> fault = find_play_fault(graph, allow_secret_keys))
        return {{.rule = "play", .message = fault_text(*fault, graph, key_names)}};
    if (const KeySet spare = keys & ~locks; spare != 0)
        return {{Severity::Warning, "key-unused",
                 text("Key {} opens no lock.", lock_text(std::countr_zero(spare), key_names))}};
    return {};
}

EditFailure refuse_place(EntityType type, Point cell, std::optional<std::int32_t> room) {
    if (!room) return text("{}, {} is neither a room's floor nor a corridor", cell.x, cell.y);
    if (*room == no_room && !can_stand_in_a_corridor(type))
        return text("{} cannot stand in a corridor", entity_kinds[type].noun);
    return std::nullopt;
}

EditFailure change_door(const Edit& edit, Doorway& doorway) {
    if (edit.action == EditAction::LockDoor && doorway.lock > 0) return text("it has lock {} already", doorway.lock);
    if (edit.action == EditAction::UnlockDoor && doorway.lock == 0) return "it has no lock";
    if (edit.action == EditAction::RemoveDoor && !doorway.door) return "it is an open arch already";
    if (edit.action == EditAction::AddDoor && doorway.door) return "it has a door already";
    doorway.door = edit.action != EditAction::RemoveDoor;
    doorway.lock = static_cast<std::uint8_t>(edit.action == EditAction::LockDoor ? edit.lock : 0);
    return std::nullopt;
}

void report_edit(Job& job, int layer, const Edit& edit, std::int32_t row, const EditFailure& failure) {
    report_edit_row(job, row, edit_text(edit), failure);
    if (!job.trace) return;
    const Ink ink{layer, failure ? Role::Refused : Role::Edited};
    const bool has_two_cells = edit.action == EditAction::MoveEntity || edit.is_for_a_corridor();
    job.trace->box(ink, cell_at(has_two_cells ? edit.to_cell() : edit.cell()).scaled(one).grown(150));
    if (has_two_cells) job.trace->line(ink, middle_of(edit.cell()), middle_of(edit.to_cell()));
}

namespace {

/// Whether the row's Lock column applies. Of the entities that are added, only a key has a lock.
template <bool IsForADungeon>
bool has_a_lock(const Values& row) {
    static const std::vector<ParamSpec> columns = edit_columns(IsForADungeon);
    const auto edit = from_values<Edit>(columns, row);
    return edit.action != EditAction::AddEntity || edit.type == EntityType::Key;
}

}  // namespace

std::vector<ParamSpec> edit_columns(bool is_for_a_dungeon) {
    SpecBuilder specs;
    specs.text(member<&Edit::seed>, edit_seed_text);
    std::vector<Choice> actions = choices_of({"move_entity", "delete_entity", "add_entity", "lock_door", "unlock_door",
                                              "remove_door", "add_door", "add_corridor", "remove_corridor"});
    if (!is_for_a_dungeon) actions.resize(static_cast<std::size_t>(EditAction::AddCorridor));
    specs.choice(member<&Edit::action>, {"action", "Action", "What it does. Removing a door leaves an open arch."},
                 std::move(actions));
    if (is_for_a_dungeon)
        specs.count(member<&Edit::floor>, {"floor", "Floor", "From 0 at the top."}, {{0, 63}, {0, 7}});

    const auto only_for = [&](EditAction first, EditAction last) {
        specs.only_with("action", {static_cast<std::int32_t>(first), static_cast<std::int32_t>(last)});
    };
    std::vector<Choice> types;
    for (const EntityKind& kind : entity_kinds.list()) types.push_back({kind.key, title_of(kind.key)});
    if (!is_for_a_dungeon) types.resize(static_cast<std::size_t>(EntityType::StairsDown));
    specs.choice(member<&Edit::type>, {"type", "Entity", "The type of the entity."}, std::move(types));
    only_for(EditAction::MoveEntity, EditAction::AddEntity);

    // No cell at 0 is open.
    const Scale place{{0, 4096}, {0, 160}, "", "–"};
    const char* here = "The entity's cell, a cell of the doorway, or a cell of the corridor's first room.";
    const char* there = "Where a moved entity goes, or a cell of the corridor's other room.";
    specs.count(member<&Edit::x>, {"x", "X", here}, place);
    specs.count(member<&Edit::y>, {"y", "Y", here}, place);
    specs.count(member<&Edit::to_x>, {"to_x", "To X", there}, place);
    specs.count(member<&Edit::to_y>, {"to_y", "To Y", there}, place);
    specs.text(member<&Edit::class_name>,
               {"class", "Class", "The name that the game spawns an added entity by. Empty gives that of its type."},
               {0, 200});
    only_for(EditAction::AddEntity, EditAction::AddEntity);
    specs.count(member<&Edit::lock>,
                {"lock", "Lock", "The number of the lock that is put on a door, or that an added key opens."},
                {{1, highest_edited_lock}, {1, 8}});
    only_for(EditAction::AddEntity, EditAction::LockDoor);
    std::vector<ParamSpec> columns = specs.finish(Edit{});
    columns.back().is_used = is_for_a_dungeon ? has_a_lock<true> : has_a_lock<false>;
    return columns;
}

}  // namespace stagesmith::grid
