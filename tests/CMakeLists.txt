find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

set(folders core)
set(libraries stagesmith_lab)
if(STAGESMITH_EDITOR)
  list(APPEND folders editor)
  list(APPEND libraries stagesmith_model)
endif()
stagesmith_sources(sources ${folders})
add_executable(stagesmith-tests ${sources})
target_include_directories(stagesmith-tests PRIVATE . ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(stagesmith-tests PRIVATE ${libraries} GTest::gmock GTest::gtest_main rapidcheck)
stagesmith_warnings(stagesmith-tests)
if(NOT MSVC)
  # The tests' own code gains nothing from optimising, and takes several times as long to compile with it.
  target_compile_options(stagesmith-tests PRIVATE -O0)
endif()
# RapidCheck would otherwise pick a new seed on every run.
gtest_discover_tests(stagesmith-tests PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")

find_package(benchmark REQUIRED)
stagesmith_sources(sources bench)
add_executable(stagesmith-bench ${sources})
find_package(PkgConfig REQUIRED)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
target_include_directories(stagesmith-bench PRIVATE .)
target_link_libraries(stagesmith-bench PRIVATE stagesmith_lab benchmark::benchmark PkgConfig::TCOD)
stagesmith_warnings(stagesmith-bench)

# stagesmith_python_tests(FOLDER [LAUNCHER...]): a test for each of the folder's test files.
function(stagesmith_python_tests folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME ${folder}.${name} COMMAND ${ARGN} ${Python3_EXECUTABLE} -B ${file})
    set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT STAGESMITH_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                                                      RESOURCE_LOCK ${folder} TIMEOUT 900)
  endforeach()
endfunction()

stagesmith_python_tests(cli)
if(STAGESMITH_EDITOR)
  stagesmith_python_tests(window xvfb-run -a -s "-screen 0 2560x1440x24")
endif()

# With this flag GCC refuses floating-point arithmetic, which generation must not use. It also turns vector code off,
# so it is a check of its own and not a flag of the library's.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
  get_target_property(sources stagesmith_core SOURCES)
  add_library(stagesmith_integers_only OBJECT ${sources})
  target_include_directories(stagesmith_integers_only PRIVATE $<TARGET_PROPERTY:stagesmith_core,INCLUDE_DIRECTORIES>)
  target_compile_options(stagesmith_integers_only PRIVATE -O0 -mgeneral-regs-only)
  set_target_properties(stagesmith_integers_only PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
