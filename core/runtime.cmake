# What a game ships: generation, reading presets and writing levels. It leaves out the exporters, the importers and the
# lab, and is position-independent, so that it can go into a shared library.
set(runtime_io asset_keys files input_file json json_fields json_writer large_level level_file library_file
               named_file paths png preset_file system_files text_encoding tileset_file)
set(STAGESMITH_RUNTIME_IO ${runtime_io} PARENT_SCOPE)
list(TRANSFORM runtime_io REPLACE ".+" "src/io/\\0.cpp")
stagesmith_sources(runtime_view src/view)

add_library(stagesmith_runtime STATIC ${runtime_io} ${runtime_view} $<TARGET_OBJECTS:stagesmith_runtime_assets>)
add_library(stagesmith::runtime ALIAS stagesmith_runtime)
get_target_property(core_is_relocatable stagesmith_core POSITION_INDEPENDENT_CODE)
if(core_is_relocatable)
  target_link_libraries(stagesmith_runtime PUBLIC stagesmith_core)
else()
  target_sources(stagesmith_runtime PRIVATE $<TARGET_PROPERTY:stagesmith_core,SOURCES>)
endif()
target_include_directories(stagesmith_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(stagesmith_runtime PUBLIC cxx_std_20)
# Of these, an installed copy needs zlib alone: the others are headers.
target_link_libraries(stagesmith_runtime PRIVATE $<BUILD_INTERFACE:stagesmith_stb>
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:ZLIB::ZLIB>
                      $<INSTALL_INTERFACE:ZLIB::ZLIB>)
# clang-tidy already sees these sources in the other libraries.
set_target_properties(stagesmith_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                    VISIBILITY_INLINES_HIDDEN ON EXPORT_COMPILE_COMMANDS OFF)
stagesmith_warnings(stagesmith_runtime)

add_library(stagesmith_c SHARED src/capi/stagesmith.cpp)
add_library(stagesmith::c ALIAS stagesmith_c)
target_include_directories(stagesmith_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(stagesmith_c PRIVATE stagesmith_runtime)
target_compile_definitions(stagesmith_c PRIVATE STAGESMITH_VERSION="${PROJECT_VERSION}")
set_target_properties(stagesmith_c PROPERTIES DEFINE_SYMBOL STAGESMITH_EXPORTING VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR})
stagesmith_warnings(stagesmith_c)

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
