# The flags of the two sanitized builds, which scripts/sanitize makes. They need Clang.
if(STAGESMITH_SANITIZE STREQUAL address)
  # The coverage that libFuzzer needs is compiled in too, so that one build serves the tests and the fuzzers.
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link)
  add_compile_options(-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/uncovered.txt)
  # An index past a vector's size but within its capacity is invisible to ASan.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
elseif(STAGESMITH_SANITIZE STREQUAL thread)
  set(sanitizers -fsanitize=thread)
else()
  message(FATAL_ERROR "STAGESMITH_SANITIZE is '${STAGESMITH_SANITIZE}', and should be address or thread")
endif()
add_compile_options(${sanitizers} -fno-sanitize-recover=all -O1 -gline-tables-only)
add_link_options(${sanitizers})
