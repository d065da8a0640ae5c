find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

set(folders core/*)
set(libraries stagesmith_lab)
if(STAGESMITH_EDITOR)
  list(APPEND folders editor)
  list(APPEND libraries stagesmith_model)
endif()
if(STAGESMITH_SANITIZE STREQUAL thread)
  # Only the lab and the editor's workers start threads.
  list(TRANSFORM folders REPLACE "^core/.*" core/lab)
endif()

# A generator for the tests alone, and both programs with it, in bin/with-halls.
add_library(stagesmith_halls OBJECT)
stagesmith_add_sources(stagesmith_halls halls)
target_include_directories(stagesmith_halls PRIVATE . ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(stagesmith_halls PUBLIC stagesmith_core)
function(stagesmith_program_with_halls name objects)
  add_executable(${name}-with-halls)
  target_link_libraries(${name}-with-halls PRIVATE ${objects} stagesmith_halls)
  set_target_properties(${name}-with-halls PROPERTIES OUTPUT_NAME ${name}
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/with-halls)
endfunction()
stagesmith_program_with_halls(stagesmith stagesmith_cli)
if(STAGESMITH_EDITOR)
  stagesmith_program_with_halls(stagesmith-editor stagesmith_editor_main)
endif()

add_executable(stagesmith-tests)
stagesmith_add_sources(stagesmith-tests ${folders})
target_include_directories(stagesmith-tests PRIVATE . ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(stagesmith-tests PRIVATE stagesmith_halls ${libraries} GTest::gmock GTest::gtest_main rapidcheck)
target_compile_definitions(stagesmith-tests PRIVATE STAGESMITH_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/released/files")
if(NOT MSVC)
  # The tests' own code gains nothing from optimising, and takes several times as long to compile with it.
  target_compile_options(stagesmith-tests PRIVATE -O0)
  target_compile_options(stagesmith_halls PRIVATE -O0)
  # The linker keeps the first copy of an inline function, so generation's optimised objects go before the tests'.
  # Under a sanitizer, that makes it several times as fast. stagesmith_halls replaces the list of generators.
  target_link_options(stagesmith-tests PRIVATE "$<FILTER:$<TARGET_OBJECTS:stagesmith_core>,EXCLUDE,generator_list>")
endif()
# RapidCheck would otherwise pick a new seed on every run.
gtest_discover_tests(stagesmith-tests PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300" TIMEOUT 600)

add_executable(stagesmith-golden golden/runner.cpp)
target_link_libraries(stagesmith-golden PRIVATE stagesmith_core)
stagesmith_warnings(stagesmith-golden)
add_test(NAME golden.catalogue
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/golden/compare.py $<TARGET_FILE:stagesmith-golden>)

add_subdirectory(fuzz)

find_package(benchmark REQUIRED)
add_executable(stagesmith-bench)
stagesmith_add_sources(stagesmith-bench bench)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
target_include_directories(stagesmith-bench PRIVATE .)
target_link_libraries(stagesmith-bench PRIVATE stagesmith_lab benchmark::benchmark PkgConfig::TCOD)

# stagesmith_python_tests(FOLDER [LAUNCHER...]): a test for each of the folder's test files.
function(stagesmith_python_tests folder)
  set(environment STAGESMITH_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME ${folder}.${name} COMMAND ${ARGN} ${Python3_EXECUTABLE} -B ${file})
    # A folder's tests run one at a time. Their COST starts them early, with the unit tests on the other cores.
    set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT "${environment}" RESOURCE_LOCK ${folder} TIMEOUT 900
                         COST 100)
  endforeach()
endfunction()

stagesmith_python_tests(cli)
if(STAGESMITH_EDITOR)
  # Without -noreset, Xvfb restarts when one editor closes, and can turn the next one away.
  stagesmith_python_tests(window xvfb-run -a -s "-screen 0 2560x1440x24 -noreset")

  add_executable(stagesmith-monkey)
  stagesmith_add_sources(stagesmith-monkey monkey)
  target_include_directories(stagesmith-monkey PRIVATE .)
  target_link_libraries(stagesmith-monkey PRIVATE stagesmith_desktop GTest::gtest_main)
  target_compile_options(stagesmith-monkey PRIVATE -O0)
  add_test(NAME monkey COMMAND xvfb-run -a -s "-screen 0 1600x900x24 -noreset" $<TARGET_FILE:stagesmith-monkey>)
  set_tests_properties(monkey PROPERTIES RESOURCE_LOCK window TIMEOUT 900 COST 100)
endif()

if(STAGESMITH_RUNTIME)
  add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples examples)
  get_directory_property(examples DIRECTORY ${PROJECT_SOURCE_DIR}/docs/examples BUILDSYSTEM_TARGETS)
  foreach(example IN LISTS examples)
    stagesmith_warnings(${example})
  endforeach()
  add_executable(released-game released/game.cpp)
  target_link_libraries(released-game PRIVATE stagesmith::runtime)
  target_compile_options(released-game PRIVATE -O0 -fno-rtti)
  stagesmith_warnings(released-game)
  target_sources(stagesmith-bench PRIVATE game/c_interface_bench.cpp)
  target_link_libraries(stagesmith-bench PRIVATE stagesmith::c)
  stagesmith_python_tests(game)
endif()
if(STAGESMITH_RUNTIME AND STAGESMITH_INSTALL)
  stagesmith_python_tests(consumer)
  set_tests_properties(consumer.test_consumer PROPERTIES TIMEOUT 1800) # with no cache, it compiles the library again
  if(STAGESMITH_EDITOR AND EXISTS /etc/debian_version)
    stagesmith_python_tests(package xvfb-run -a -s "-screen 0 1600x900x24 -noreset")
  endif()
endif()

# With this flag GCC refuses floating-point arithmetic, which generation must not use. It also turns vector code off,
# so it is a check of its own and not a flag of the library's.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
  add_library(stagesmith_integers_only OBJECT)
  list(TRANSFORM STAGESMITH_GENERATION_FOLDERS PREPEND ../core/src/ OUTPUT_VARIABLE folders)
  stagesmith_add_sources(stagesmith_integers_only ${folders})
  target_include_directories(stagesmith_integers_only PRIVATE $<TARGET_PROPERTY:stagesmith_core,INCLUDE_DIRECTORIES>)
  target_compile_options(stagesmith_integers_only PRIVATE -O0 -mgeneral-regs-only)
  set_target_properties(stagesmith_integers_only PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
