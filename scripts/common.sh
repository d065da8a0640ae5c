# Shared by the other scripts, which source it. It leaves them in the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

PROGRAM_PACKAGES=(g++ cmake ninja-build pkg-config libimgui-dev libsdl2-dev libgl1-mesa-dri python3-glad
  nlohmann-json3-dev libstb-dev zlib1g-dev libzstd-dev libpugixml-dev libcli11-dev
  fonts-inter fonts-fork-awesome fonts-wqy-microhei)
PACKAGING_PACKAGES=(dpkg-dev file)
TEST_PACKAGES=(ccache python3 libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libtcod-dev
  xvfb xauth xdotool imagemagick git binutils mono-mcs godot3-server
  locales tiled python3-jsonschema "${PACKAGING_PACKAGES[@]}")
LINT_PACKAGES=(python3 git clang-format-19 clang-tidy-19)
SANITIZER_PACKAGES=("${TEST_PACKAGES[@]}" clang-19 libclang-rt-19-dev llvm-19)

# install_missing PACKAGE...: installs those that are not there yet, and says which.
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. The build needs: $*"
    return
  fi
  local package missing=() available=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  for package in "${missing[@]}"; do
    if apt-cache show "$package" >/dev/null 2>&1; then
      available+=("$package")
    else
      echo "This distribution has no $package; CMake fetches what the programs need in its place."
    fi
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${available[@]}"
}

# configure CMAKE_OPTION...: sets up build/, keeping the generator of a build that is already there.
configure() {
  local options=("$@")
  if [ ! -f build/CMakeCache.txt ] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  cmake -B build --log-level=WARNING "${options[@]}"
}

# build [TARGET...]
build() {
  CCACHE_BASEDIR=$PWD cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target} "$@"
}

# build_sanitized KIND TARGET...: builds in build/sanitize-KIND, where KIND is address or thread.
build_sanitized() {
  local folder=build/sanitize-$1
  install_missing "${PROGRAM_PACKAGES[@]}" "${SANITIZER_PACKAGES[@]}"
  cmake -B "$folder" -G Ninja --log-level=WARNING -DSTAGESMITH_SANITIZE="$1" -DSTAGESMITH_TESTS=ON \
    -DSTAGESMITH_RUNTIME=OFF -DSTAGESMITH_INSTALL=OFF -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
  CCACHE_BASEDIR=$PWD CCACHE_SLOPPINESS=pch_defines,time_macros \
    cmake --build "$folder" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target "${@:2}"
  # A sanitizer's own exit code is 1, which a test may expect of the program.
  export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
}
