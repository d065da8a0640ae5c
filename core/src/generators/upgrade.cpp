#include <stagesmith/base/text.hpp>
#include <stagesmith/upgrade.hpp>

namespace stagesmith {
namespace {

/// Choices and a table's columns are matched by their keys, since a version may add some.
Result<Value> carried_over(const ParamSpec& from, const Value& value, const ParamSpec& to) {
    if (from.kind != ParamKind::Table || to.kind != ParamKind::Table) return parse_value(to, value_text(from, value));
    Value table;
    for (const Values& row : value.rows) {
        Values& cells = table.rows.emplace_back(initial_values(to.columns));
        for (std::size_t old = 0; old < row.size(); ++old) {
            const ParamSpec& column = from.columns[old];
            const int position = find_key(to.columns, column.key);
            if (position < 0 && row[old] == column.initial) continue;
            const Result<Value> cell =
                position < 0 ? Error{"this column is gone"} : carried_over(column, row[old], to.columns[position]);
            if (!cell) return cell.error().at(column.key);
            cells[position] = *cell;
        }
    }
    return table;
}

Status upgrade_params(const Preset& old, std::span<const std::string> keys_to_keep, Upgrade& result) {
    const Specs before = old.generator->params;
    const Specs after = result.preset.generator->params;
    result.preset.params = initial_values(after);
    const auto note = [&](const ParamSpec& spec, std::string what) {
        result.changes.push_back({spec.key, spec.label, std::move(what)});
    };
    for (std::size_t i = 0; i < before.size(); ++i) {
        const ParamSpec& spec = before[i];
        const int position = find_key(after, spec.key);
        if (position < 0) {
            note(spec, text("is gone; it was {}", value_text(spec, old.params[i])));
            continue;
        }
        const Result<Value> kept = carried_over(spec, old.params[i], after[position]);
        const bool is_named = std::any_of(keys_to_keep.begin(), keys_to_keep.end(),
                                          [&](const std::string& key) { return same_name(key, spec.key); });
        // The library's name must go on naming the parts that the preset holds.
        if (is_named || old.params[i] != spec.initial || static_cast<int>(i) == old.generator->library_param) {
            if (!kept) return kept.error().at(spec.key);
            result.preset.params[position] = *kept;
        } else if (!kept || *kept != after[position].initial) {
            note(spec, text("takes its new default: {}, where it was {}",
                            value_text(after[position], after[position].initial), value_text(spec, spec.initial)));
        }
    }
    for (const ParamSpec& spec : after) {
        if (find_key(before, spec.key) < 0) note(spec, text("is new, and is {}", value_text(spec, spec.initial)));
    }
    return Done{};
}

}  // namespace

const Generator* next_version(const Generator& generator) {
    const Result<const Generator*> next = find_generator(generator.key, generator.version + 1);
    return next ? *next : nullptr;
}

Result<Upgrade> upgrade(const Preset& preset, std::span<const std::string> keys_to_keep) {
    const Generator* next = next_version(*preset.generator);
    if (!next)
        return Error{
            text("version {} is the newest of the {} generator", preset.generator->version, preset.generator->key)};
    Upgrade result{preset, {}};
    result.preset.generator = next;
    const std::string target = text("{} cannot take this preset", next->versioned_name());
    if (const Status moved = upgrade_params(preset, keys_to_keep, result); !moved) return moved.error().at(target);
    const bool is_named = std::ranges::find(keys_to_keep, "attempts") != keys_to_keep.end();
    if (!is_named && preset.attempts == preset.generator->default_attempts &&
        preset.attempts != next->default_attempts) {
        result.preset.attempts = next->default_attempts;
        result.changes.push_back(
            {"attempts", "Attempts per seed",
             text("takes its new default: {}, where it was {}", next->default_attempts, preset.attempts)});
    }
    for (Condition& condition : result.preset.requirements) {
        const Result<Condition> moved = parse_condition(condition_text(condition, *preset.generator), *next);
        if (!moved) return moved.error().at(target);
        condition = *moved;
    }
    return result;
}

}  // namespace stagesmith
