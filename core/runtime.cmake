# What a game ships: generation, reading presets and writing levels. It leaves out the exporters, the importers and the
# lab. It is one archive of objects that are compiled already, so that a game links nothing else but zlib.
add_library(stagesmith_runtime STATIC ${STAGESMITH_UTF8PROC_OBJECTS})
add_library(stagesmith::runtime ALIAS stagesmith_runtime)
foreach(part IN ITEMS core assets view formats pictures)
  target_sources(stagesmith_runtime PRIVATE $<TARGET_OBJECTS:stagesmith_${part}>)
  add_dependencies(stagesmith_runtime stagesmith_${part})
endforeach()
set_target_properties(stagesmith_runtime PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(stagesmith_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(stagesmith_runtime PUBLIC cxx_std_20)
target_link_libraries(stagesmith_runtime PRIVATE $<BUILD_INTERFACE:ZLIB::ZLIB> $<INSTALL_INTERFACE:ZLIB::ZLIB>)

# It draws nothing, so it has neither the rasteriser nor the fonts and tilesets.
add_library(stagesmith_c SHARED $<TARGET_OBJECTS:stagesmith_data_assets>)
stagesmith_add_sources(stagesmith_c src/capi)
add_library(stagesmith::c ALIAS stagesmith_c)
target_include_directories(stagesmith_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(stagesmith_c PRIVATE stagesmith_formats)
target_compile_definitions(stagesmith_c PRIVATE STAGESMITH_VERSION="${PROJECT_VERSION}")
set_target_properties(stagesmith_c PROPERTIES DEFINE_SYMBOL STAGESMITH_EXPORTING VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR})

# Hidden visibility would still export the standard library's templates, which could clash with an engine's own.
if(WIN32)
  set_target_properties(stagesmith_c PROPERTIES PREFIX "") # the name that DllImport looks for
elseif(APPLE)
  target_link_options(stagesmith_c PRIVATE "LINKER:-exported_symbol,_stagesmith_*")
else()
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/src/capi/exports.map)
  target_link_options(stagesmith_c PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined)
  set_target_properties(stagesmith_c PROPERTIES LINK_DEPENDS ${exports})
endif()
