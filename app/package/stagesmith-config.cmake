# Gives stagesmith::core, and stagesmith::runtime and stagesmith::c where they were installed.
include(${CMAKE_CURRENT_LIST_DIR}/stagesmith-targets.cmake)

# Only the runtime links zlib, so a game that uses another of the libraries need not have it.
if(TARGET stagesmith::runtime AND NOT TARGET ZLIB::ZLIB)
  find_package(ZLIB QUIET)
endif()
