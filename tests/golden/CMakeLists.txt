# The golden runner as a project of its own, which scripts/golden builds with other toolchains.
cmake_minimum_required(VERSION 3.22)
project(golden LANGUAGES CXX)

add_subdirectory(../.. stagesmith)
add_executable(runner runner.cpp)
set_target_properties(runner PROPERTIES SUFFIX .exe)
target_link_libraries(runner PRIVATE stagesmith::core)
