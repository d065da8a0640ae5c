# A game's project, which takes Stagesmith in one of three ways and builds the examples against it.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(stagesmith GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_COMMIT})
  FetchContent_MakeAvailable(stagesmith)
elseif(CHECKOUT)
  # FetchContent's own build folder, so that the two ways share their objects.
  add_subdirectory(${CHECKOUT} _deps/stagesmith-build)
else()
  find_package(stagesmith 1.0 REQUIRED)
endif()
add_subdirectory(../../docs/examples examples)
