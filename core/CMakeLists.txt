# stagesmith_library(NAME FOLDER...): a static library of the folders in src.
function(stagesmith_library name)
  set(target stagesmith_${name})
  add_library(${target} STATIC)
  add_library(stagesmith::${name} ALIAS ${target})
  list(TRANSFORM ARGN PREPEND src/)
  stagesmith_add_sources(${target} ${ARGN})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A game's code is often a module that its engine loads. Hidden symbols keep two such modules apart, and make this
  # code as fast as any, so one compilation serves the programs too.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(PROJECT_IS_TOP_LEVEL OR NOT name STREQUAL core)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()

# Generation: the standard library alone.
set(generation base params trace algo grid platformer play generators/*)
set(STAGESMITH_GENERATION_FOLDERS ${generation} PARENT_SCOPE)
stagesmith_library(core ${generation})
set_source_files_properties(src/generators/generator_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(STAGESMITH_PROGRAMS OR STAGESMITH_RUNTIME)
  stagesmith_library(view view/*)
  target_link_libraries(stagesmith_view PUBLIC stagesmith_core PRIVATE stagesmith_assets stagesmith_stb)

  # Our own files: presets, libraries and levels. It draws nothing, so it is all that the C interface adds to the core.
  stagesmith_library(formats io/files io/json io/formats)
  target_link_libraries(stagesmith_formats PUBLIC stagesmith_core
                        PRIVATE stagesmith_assets stagesmith_utfcpp stagesmith_utf8proc
                                nlohmann_json::nlohmann_json ZLIB::ZLIB)
  # The fuzzers link a version of their own in its place.
  set_source_files_properties(src/io/files/named_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  # Pictures of levels, and the art that they are drawn with.
  stagesmith_library(pictures io/pictures)
  target_link_libraries(stagesmith_pictures PUBLIC stagesmith_formats stagesmith_view PRIVATE stagesmith_assets stagesmith_stb)
endif()

if(STAGESMITH_RUNTIME)
  include(runtime.cmake)
endif()

if(STAGESMITH_PROGRAMS)
  # Other tools' files.
  stagesmith_library(io io/import export)
  target_link_libraries(stagesmith_io PUBLIC stagesmith_pictures
                        PRIVATE stagesmith_utfcpp stagesmith_fast_float stagesmith_zstd stagesmith_tinygltf
                                pugixml::pugixml ZLIB::ZLIB)

  stagesmith_library(lab lab)
  target_link_libraries(stagesmith_lab PUBLIC stagesmith_io PRIVATE pugixml::pugixml Threads::Threads)
endif()
