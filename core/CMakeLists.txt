# Generation: the standard library alone.
stagesmith_sources(sources src/base src/params src/trace src/algo src/generators)
add_library(stagesmith_core STATIC ${sources})
add_library(stagesmith::core ALIAS stagesmith_core)
target_include_directories(stagesmith_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(stagesmith_core PUBLIC cxx_std_20)
stagesmith_warnings(stagesmith_core)
if(NOT PROJECT_IS_TOP_LEVEL)
  # A game's code is often a module that its engine loads.
  set_target_properties(stagesmith_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(STAGESMITH_RUNTIME)
  include(runtime.cmake)
endif()

if(NOT STAGESMITH_PROGRAMS)
  return()
endif()

# stagesmith_library(NAME DEPENDENCY...): the library built from src/NAME, on top of generation.
function(stagesmith_library name)
  stagesmith_sources(sources src/${name})
  add_library(stagesmith_${name} STATIC ${sources})
  add_library(stagesmith::${name} ALIAS stagesmith_${name})
  target_include_directories(stagesmith_${name} PRIVATE src)
  target_link_libraries(stagesmith_${name} PUBLIC stagesmith_core PRIVATE ${ARGN})
  stagesmith_warnings(stagesmith_${name})
endfunction()

stagesmith_library(view stagesmith_assets stagesmith_stb)
stagesmith_library(io stagesmith_assets stagesmith_stb nlohmann_json::nlohmann_json ZLIB::ZLIB stagesmith_zstd
                   pugixml::pugixml)
target_link_libraries(stagesmith_io PUBLIC stagesmith_view)
stagesmith_library(lab Threads::Threads)
target_link_libraries(stagesmith_lab PUBLIC stagesmith_io)
