// Makes a dungeon from parameters that are set in code, and prints it. It links stagesmith::core alone.
#include <stagesmith/base/parse.hpp>
#include <stagesmith/dungeon.hpp>

#include <iostream>

namespace dungeon = stagesmith::dungeon;

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "Usage: example-dungeon SEED\n";
        return 2;
    }
    dungeon::Params params;
    params.loop_chance = 350;  // thousandths

    const auto made = dungeon::generate(params, stagesmith::parse_seed(arguments[1]).seed);
    for (const stagesmith::Problem& problem : made.report.problems) std::cerr << problem.sentences() << '\n';
    if (!made.report.passed()) return 1;

    constexpr std::string_view letters = " #.,+";  // in the order of dungeon::Cell
    const dungeon::Floor& floor = made.content.floors.front();
    for (std::int32_t y = 0; y < floor.cells.height(); ++y) {
        for (std::int32_t x = 0; x < floor.cells.width(); ++x)
            std::cout << letters[static_cast<int>(floor.cells[{x, y}])];
        std::cout << '\n';
    }
    for (const dungeon::Entity& entity : floor.entities)
        std::cout << "spawn " << dungeon::class_name(entity, params) << ' ' << entity.cell.x << ' ' << entity.cell.y
                  << '\n';
}
