#include "pages/rooms/import_values.hpp"

#include "widgets/field_rows.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

using io::MapUse;

struct UseChoice {
    const char* title;
    std::optional<MapUse> use;
    bool moves = false;
};

constexpr std::array<UseChoice, 15> use_choices{{{"–", std::nullopt},
                                                 {"Solid", MapUse::Solid},
                                                 {"One way", MapUse::OneWay},
                                                 {"Ladder", MapUse::Ladder},
                                                 {"Hazard", MapUse::Hazard},
                                                 {"Slope up", MapUse::SlopeUp},
                                                 {"Slope down", MapUse::SlopeDown},
                                                 {"Spring", MapUse::Spring},
                                                 {"Moving", MapUse::Solid, true},
                                                 {"Enemy", MapUse::Enemy},
                                                 {"Pickup", MapUse::Pickup},
                                                 {"Entry", MapUse::Entry},
                                                 {"Exit", MapUse::Exit},
                                                 {"Entry and exit", MapUse::EntryAndExit},
                                                 {"Leave out", MapUse::Ignored}}};

int choice_of(std::optional<MapUse> use, bool moves) {
    const auto is_it = [&](const UseChoice& choice) { return moves ? choice.moves : choice.use == use; };
    return static_cast<int>(std::ranges::find_if(use_choices, is_it) - use_choices.begin());
}

bool is_a_slope(MapUse use) {
    return use == MapUse::SlopeUp || use == MapUse::SlopeDown;
}

enum NameValue : std::uint8_t { TravelX, TravelY, Launch, LowEnd, HighEnd };

/// In the order of NameValue.
std::vector<ParamSpec> make_name_value_specs() {
    const Specs of_platform = platform_specs();
    std::vector<ParamSpec> specs;
    for (const char* key : {"travel_x", "travel_y", "launch", "launch", "launch"}) {
        ParamSpec& spec = specs.emplace_back(of_platform[find_key(of_platform, key)]);
        spec.shown_with = -1;
        spec.initial = {};
    }
    for (const NameValue travel : {TravelX, TravelY})
        specs[travel].help +=
            " With both at 0, it takes the map's travel_x and travel_y properties, or keeps the travel that it has in "
            "the library.";
    specs[Launch].help += " Otherwise it takes the map's, or keeps the one that it has in the library.";
    specs[Launch].limits.min = specs[Launch].slider.min = 0;
    specs[Launch].zero_label = "Not given";
    for (const NameValue end : {LowEnd, HighEnd}) {
        specs[end].key = "heights";
        specs[end].label = "Low and high end";
        specs[end].help = "The heights of its two ends, as shares of its tile. A gentle slope takes several tiles.";
        specs[end].unit.clear();
        specs[end].limits = specs[end].slider = {0, one};
    }
    specs[LowEnd].opens_range = true;
    specs[HighEnd].initial.number = one;
    return specs;
}

}  // namespace

std::optional<io::ImportOptions> draw_use_list(Ui& ui, const std::string& name, std::optional<MapUse> inherited,
                                               const io::ImportOptions& options, float width) {
    std::vector<std::string> titles;
    titles.reserve(use_choices.size());
    for (const UseChoice& choice : use_choices) titles.emplace_back(choice.title);
    if (inherited) titles.front() = text("({})", titles[choice_of(inherited, false)]);
    const auto found = options.uses.find(name);
    const int current = found == options.uses.end() ? 0 : choice_of(found->second, options.travels.contains(name));
    const std::optional<int> chosen = dropdown(ui, "use." + name, titles, current, width);
    if (inherited && current == 0)
        tooltip(ui, "Its things have this kind through another of their names, such as their layer's.");
    if (chosen.value_or(current) == current) return std::nullopt;

    io::ImportOptions changed = options;
    changed.uses.erase(name);
    changed.travels.erase(name);
    const UseChoice& choice = use_choices[chosen.value_or(current)];
    if (choice.use) changed.uses.emplace(name, *choice.use);
    if (choice.moves) changed.travels.try_emplace(name);
    if (choice.use != MapUse::Spring) changed.launches.erase(name);
    if (!choice.use || !is_a_slope(*choice.use)) changed.slope_heights.erase(name);
    return changed;
}

float name_values_height(const io::ImportOptions& options) {
    float height = 0;
    for (const auto& [name, use] : options.uses) {
        const bool moves = options.travels.contains(name);
        if (!moves && use != MapUse::Spring && !is_a_slope(use)) continue;
        height += ImGui::GetTextLineHeightWithSpacing() + (moves ? 2.F : 1.F) * ImGui::GetFrameHeightWithSpacing();
    }
    return height;
}

bool draw_name_values(Ui& ui, io::ImportOptions& options) {
    static const std::vector<ParamSpec> specs = make_name_value_specs();
    bool changed = false;
    for (const auto& named : options.uses) {
        const std::string& name = named.first;
        const bool moves = options.travels.contains(name);
        if (!moves && named.second != MapUse::Spring && !is_a_slope(named.second)) continue;
        const WithId scope(name);
        label(ui, name, palette::text, Font::Bold);
        Values values = initial_values(specs);
        const auto row = [&](NameValue value) {
            const bool its_changed = field_row(ui, "value." + name, specs, value, values);
            changed = changed || its_changed;
            return its_changed;
        };
        if (moves) {
            std::optional<Point>& given = options.travels[name];
            values[TravelX].number = given.value_or(Point{}).x;
            values[TravelY].number = given.value_or(Point{}).y;
            row(TravelX);
            row(TravelY);
            const Point travel{values[TravelX].number, values[TravelY].number};
            given = travel == Point{} ? std::nullopt : std::optional(travel);
        } else if (named.second == MapUse::Spring) {
            if (options.launches.contains(name)) values[Launch].number = options.launches[name];
            if (!row(Launch)) continue;
            options.launches[name] = std::max(values[Launch].number, io::launch_limits().min);
            if (values[Launch].number == 0) options.launches.erase(name);
        } else {
            if (const auto given = options.slope_heights.find(name); given != options.slope_heights.end()) {
                values[LowEnd].number = given->second.min;
                values[HighEnd].number = given->second.max;
            }
            if (row(LowEnd)) options.slope_heights[name] = {values[LowEnd].number, values[HighEnd].number};
        }
    }
    return changed;
}

}  // namespace stagesmith::editor
