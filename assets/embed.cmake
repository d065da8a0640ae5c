# Writes OUTPUT, a source file that defines stagesmith::assets() from the lists NAMES and FILES.
set(index 0)
foreach(name file IN ZIP_LISTS NAMES FILES)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char bytes_${index}[] = {\n${bytes}};\n")
  string(APPEND entries "{\"${name}\", {reinterpret_cast<const char*>(bytes_${index}), sizeof bytes_${index}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include <stagesmith/assets.hpp>
${arrays}
std::span<const stagesmith::Asset> stagesmith::assets() {
static const Asset all[] = {\n${entries}};
return all;
}
")
