#include "base/enum_table.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/reach.hpp>

namespace stagesmith::run {
namespace {

struct AbilityNames {
    const char* key;
    const char* words;
};

constexpr EnumTable<Ability::SafeFalls, AbilityNames> ability_names{
    {Ability::AirJump, {"air_jumps", "an air jump"}},
    {Ability::Dash, {"dash_distance", "a dash"}},
    {Ability::WallJump, {"wall_jump", "a wall jump"}},
    {Ability::DropThrough, {"drop_through", "a drop through platforms"}},
    {Ability::SafeFalls, {"fatal_falls", "falls without damage"}},
};

struct GradeSpec {
    const char* key;
    std::int32_t percent_of_gap;
};

/// For a jump of 0.6 s, these are 24, 72 and 150 ms of running.
constexpr EnumTable<Grade::Easy, GradeSpec> grade_specs{
    {Grade::Exact, {"exact", 0}},
    {Grade::Hard, {"hard", 4}},
    {Grade::Medium, {"medium", 12}},
    {Grade::Easy, {"easy", 25}},
};

}  // namespace

const char* key_of(Ability ability) {
    return ability_names[ability].key;
}

const char* key_of(Grade grade) {
    return grade_specs[grade].key;
}

Milli leeway_of(Grade grade, const Movement& movement) {
    return movement.max_gap * grade_specs[grade].percent_of_gap / 100;
}

std::string needs_text(std::span<const std::vector<Ability>> needs) {
    std::vector<std::string> choices;
    for (const std::vector<Ability>& set : needs) {
        std::vector<std::string> parts;
        parts.reserve(set.size());
        for (const Ability ability : set) parts.emplace_back(ability_names[ability].words);
        const std::string last = parts.back();
        parts.pop_back();
        choices.push_back(parts.empty() ? last : text("{} and {}", joined(parts), last));
    }
    return needs.empty() ? "nothing" : joined(choices, needs.front().size() > 1 ? ", or " : " or ");
}

}  // namespace stagesmith::run
