# A game's CMake file, from the point at which it has found or added Stagesmith.
add_executable(example-dungeon cpp/dungeon.cpp)
target_link_libraries(example-dungeon PRIVATE stagesmith::core)

if(TARGET stagesmith::runtime)
  add_executable(example-walk-run cpp/walk_run.cpp)
  target_link_libraries(example-walk-run PRIVATE stagesmith::runtime)

  add_executable(example-c c/generate.c)
  target_link_libraries(example-c PRIVATE stagesmith::c)

  add_executable(example-c-handles c/handles.c)
  target_link_libraries(example-c-handles PRIVATE stagesmith::c)
endif()
