# stagesmith_embed(TARGET KIND NAMES FILES): a library that defines stagesmith::assets(), so that the programs run from
# any folder. NAMES and FILES are the names of two lists.
function(stagesmith_embed target kind names_list files_list)
  add_custom_command(
    OUTPUT ${target}.cpp
    COMMAND ${CMAKE_COMMAND} "-DNAMES=${${names_list}}" "-DFILES=${${files_list}}" -DOUTPUT=${target}.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${${files_list}} embed.cmake
    COMMENT "Embedding assets"
    VERBATIM)
  add_library(${target} ${kind} ${target}.cpp)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/core/include)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# What generation reads, for the C interface.
if(STAGESMITH_RUNTIME)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rooms/*.json templates/*.json)
  list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
  stagesmith_embed(stagesmith_data_assets OBJECT names files)
endif()

# That, with the presets, the tilesets and the fonts.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.png)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
list(APPEND names fonts/regular fonts/bold fonts/icons)
list(APPEND files ${FONT_REGULAR} ${FONT_BOLD} ${FONT_ICONS})
stagesmith_embed(stagesmith_assets STATIC names files)
