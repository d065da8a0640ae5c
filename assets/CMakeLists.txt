# Compiles the presets, rooms, tilesets and fonts into the programs, so that they run from any folder.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.png)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
list(APPEND names fonts/regular fonts/bold fonts/icons)
list(APPEND files ${FONT_REGULAR} ${FONT_BOLD} ${FONT_ICONS})

add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" "-DFILES=${files}" -DOUTPUT=embedded.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${files} embed.cmake
  COMMENT "Embedding assets"
  VERBATIM)
add_library(stagesmith_assets STATIC embedded.cpp)
target_include_directories(stagesmith_assets PUBLIC ${PROJECT_SOURCE_DIR}/core/include)
set_target_properties(stagesmith_assets PROPERTIES POSITION_INDEPENDENT_CODE ON)
