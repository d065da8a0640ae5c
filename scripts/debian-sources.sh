# Takes the dependencies' sources from the distribution, for a build that cannot use its binary packages.
# It is sourced after common.sh.

# The name that third_party/ gives each, and Debian's source package. zlib is packaged for MinGW already.
SOURCE_PACKAGES=(json=nlohmann-json3 stb=libstb zstd=libzstd pugixml=pugixml cli11=cli11 sdl2=libsdl2
  imgui=imgui utf8proc=utf8proc)

# Prints a deb-src line for each of the distribution's own archives that apt knows.
source_archives() {
  local origin
  for origin in Debian Ubuntu; do
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' "Origin: $origin"
  done | sort -u
}

# private_apt FOLDER PROGRAM ARGUMENT...: runs one of apt's programs with lists in FOLDER, and not the machine's own.
private_apt() {
  "$2" -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=/dev/null -o Dir::State::Lists="$1/lists" \
    -o Dir::Cache="$1/cache" -o APT::Sandbox::User="$(id -un)" "${@:3}"
}

# download_source FOLDER PACKAGE: into the current folder. A mirror may list an update whose source it does not hold,
# so this takes the newest version that it can get.
download_source() {
  local version
  for version in $(private_apt "$1" apt-cache showsrc --only-source "$2" | sed -n 's/^Version: //p' | sort -urV); do
    echo "Taking the source of $2 $version"
    if private_apt "$1" apt-get -qq source --only-source --download-only "$2=$version" >/dev/null; then return; fi
    rm -f ./*.dsc
  done
  echo "apt cannot get the source package $2." >&2
  return 1
}

# unpack_debian_sources FOLDER: leaves each source in FOLDER/NAME, unless it is there already, and sets SOURCE_OPTIONS
# to the CMake options that use them.
unpack_debian_sources() {
  local folder=$1 apt=$1/apt pair name
  rm -rf "$apt"
  SOURCE_OPTIONS=()
  for pair in "${SOURCE_PACKAGES[@]}"; do
    name=${pair%=*}
    SOURCE_OPTIONS+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$folder/$name")
    [ ! -d "$folder/$name" ] || continue
    if [ ! -d "$apt" ]; then
      mkdir -p "$apt/lists/partial" "$apt/cache"
      [ -n "$(source_archives)" ] || as_root apt-get update -qq
      source_archives >"$apt/sources.list"
      private_apt "$apt" apt-get -qq update
    fi
    mkdir "$apt/$name"
    (cd "$apt/$name" && download_source "$apt" "${pair#*=}")
    # apt has checked the files against the archive's signature. The move leaves no half of a source behind.
    dpkg-source -q --no-check --extract "$apt/$name"/*.dsc "$apt/$name/source"
    mv "$apt/$name/source" "$folder/$name"
  done
  rm -rf "$apt"

  # These are headers alone, so the binary packages serve any target. They are copied, since /usr/include must not
  # be on a cross compiler's path.
  install_missing libutfcpp-dev libfast-float-dev libtinygltf-dev libglm-dev
  mkdir -p "$folder/headers"
  cp -rLp /usr/include/utf8cpp/. /usr/include/fast_float /usr/include/tiny_gltf.h /usr/include/glm "$folder/headers"
  for name in UTFCPP FAST_FLOAT TINYGLTF GLM; do SOURCE_OPTIONS+=("-D${name}_INCLUDE_DIR=$folder/headers"); done
}
