# Shared by the other scripts, which source it. It leaves them in the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

PROGRAM_PACKAGES=(g++ cmake ninja-build pkg-config libimgui-dev libsdl2-dev libgl1-mesa-dri python3-glad
  nlohmann-json3-dev libstb-dev zlib1g-dev libzstd-dev libpugixml-dev libcli11-dev libutf8proc-dev libutfcpp-dev libfast-float-dev
  libtinygltf-dev libglm-dev fonts-inter fonts-fork-awesome fonts-wqy-microhei)
PACKAGING_PACKAGES=(dpkg-dev file)
WINDOW_TEST_PACKAGES=(ccache python3 xvfb xauth xdotool imagemagick x11-xkb-utils xkb-data)
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libtcod-dev
  "${WINDOW_TEST_PACKAGES[@]}" git binutils mono-mcs godot3-server
  locales tiled python3-jsonschema assimp-utils "${PACKAGING_PACKAGES[@]}")
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev xz-utils python3-glad fonts-inter
  fonts-fork-awesome libz-mingw-w64-dev librsvg2-bin icoutils)
WINE_PACKAGES=(wine wine64)
LINT_PACKAGES=(python3 git clang-format-19 clang-tidy-22)
SANITIZER_PACKAGES=("${TEST_PACKAGES[@]}" clang-19 libclang-rt-19-dev llvm-19)

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_missing PACKAGE...: installs those that are not there yet, and says which.
install_missing() (
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. The build needs: $*"
    return
  fi
  # Scripts may run side by side, and apt refuses to.
  exec 9<scripts/common.sh
  flock 9
  local package missing=() available=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}"
  as_root apt-get update -qq
  for package in "${missing[@]}"; do
    if apt-cache show "$package" >/dev/null 2>&1; then
      available+=("$package")
    else
      echo "This distribution has no $package; CMake fetches what the programs need in its place."
    fi
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${available[@]}" 9<&-
)

# Khronos publishes its glTF validator on npm alone.
install_gltf_validator() {
  [ ! -d build/gltf-validator/node_modules/gltf-validator ] || return 0
  command -v npm >/dev/null || install_missing nodejs npm
  mkdir -p build/gltf-validator
  npm install --prefix build/gltf-validator --no-save --no-audit --no-fund --ignore-scripts gltf-validator@2.0.0-dev.3.10
}

# The folder that configure and build work in. A script with a build of its own changes it.
build_folder=build

# configure CMAKE_OPTION...: sets up the build, keeping the generator of one that is already there.
configure() {
  local options=("$@")
  if [ ! -f "$build_folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  cmake -B "$build_folder" --log-level=WARNING "${options[@]}"
}

# build [TARGET...]
build() {
  local jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  CCACHE_BASEDIR=$PWD cmake --build "$build_folder" --parallel "$jobs" ${1:+--target} "$@"
}

# build_sanitized KIND TARGET...: builds in build/sanitize-KIND, where KIND is address or thread.
build_sanitized() {
  local folder=build/sanitize-$1
  install_missing "${PROGRAM_PACKAGES[@]}" "${SANITIZER_PACKAGES[@]}"
  cmake -B "$folder" -G Ninja --log-level=WARNING -DSTAGESMITH_SANITIZE="$1" -DSTAGESMITH_TESTS=ON \
    -DSTAGESMITH_RUNTIME=OFF -DSTAGESMITH_INSTALL=OFF -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
  CCACHE_BASEDIR=$PWD \
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" --target "${@:2}"
  # A sanitizer's own exit code is 1, which a test may expect of the program.
  export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
}
