# shellcheck shell=bash
# Shared by the scripts here. Sourcing it moves to the root of the package.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Ends the script with status 1: what it checks is wrong.
fail() {
  echo "$*" >&2
  exit 1
}

# Ends the script with status 2: it could not do its work.
give_up() {
  echo "$*" >&2
  exit 2
}

# Installs Debian packages, or says exactly what to install.
install_packages() {
  local as_root=()
  if [ "$(id -u)" -ne 0 ]; then
    as_root=(sudo)
    [ -t 0 ] || as_root+=(-n)
  fi
  echo "Installing $*" >&2
  if command -v apt-get >/dev/null; then
    # Scripts may run side by side, and a second apt-get would fail where it should wait.
    local apt=("${as_root[@]}" flock /etc/apt env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    # One unreachable source fails the update, though the packages may still be had.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" >&2 && return
  fi
  echo "Could not install $*. On Debian or Ubuntu, run:" >&2
  echo "  sudo apt-get update && sudo apt-get install $*" >&2
  echo "Elsewhere, install your system's packages for the same things." >&2
  exit 2
}

# Installs package $2 unless the command $1 exists.
need_command() {
  command -v "$1" >/dev/null || install_packages "$2"
}

need_build_tools() {
  command -v swift >/dev/null ||
    give_up "Swift 6.2 or later is needed: see https://www.swift.org/install/linux/"
  local header
  for header in png.h zlib.h; do
    [ -e "/usr/include/$header" ] || [ -e "/usr/local/include/$header" ] ||
      install_packages libpng-dev zlib1g-dev
  done
}

# The tests of font files are skipped without these.
need_test_fonts() {
  [ -e /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf ] &&
    compgen -G '/usr/lib/*/libharfbuzz.so.0' >/dev/null && return
  (install_packages fonts-dejavu-core libharfbuzz0b) ||
    echo "The tests of font files will be skipped." >&2
}

# Builds the command, and exports its path as ONIONSKIN_TOOL. Each build system has its own place
# for products, so no script names one: they ask SwiftPM.
build_tool() {
  local products
  swift build --product onionskin >&2 || exit 2
  products=$(swift build --show-bin-path)
  export ONIONSKIN_TOOL=$products/onionskin
}

# Builds the benchmarks, which can film a phone screen, and exports their path as ONIONSKIN_BENCH.
build_bench() {
  swift build --product onionskin-bench >&2 || exit 2
  ONIONSKIN_BENCH=$(swift build --show-bin-path)/onionskin-bench
  export ONIONSKIN_BENCH
}

# Sets the array `module_flags` to what the compiler needs to import this package's built modules,
# given the folder of products $1 and a folder $2 that it may write in.
find_modules() {
  local products=$1 work=$2 headers name map
  # One build system leaves the Swift modules beside the products, and the other in a folder there.
  module_flags=(-I "$products" -I "$products/Modules" -module-cache-path "$PWD/.build/module-cache")
  # A client loads the C modules too. Each has a module map, its own or the build's, or else only headers.
  find "$PWD/Sources" -name module.modulemap >"$work/maps"
  for headers in "$PWD"/Sources/*/*/include; do
    name=$(basename "${headers%/include}")
    if [ -e "$products/$name.build/module.modulemap" ]; then
      echo "$products/$name.build/module.modulemap" >>"$work/maps"
    elif [ ! -e "$headers/module.modulemap" ]; then
      echo "module $name { umbrella \"$headers\" export * }"
    fi
  done >"$work/headers.modulemap"
  echo "$work/headers.modulemap" >>"$work/maps"
  while IFS= read -r map; do module_flags+=(-Xcc "-fmodule-map-file=$map"); done <"$work/maps"
}

# Builds the package, and fills the folder $1 afresh with the symbol graph of each module after it.
extract_symbols() {
  local folder=$1 module target
  swift build >&2 || exit 2
  rm -rf "$folder"
  mkdir -p "$folder"
  find_modules "$(swift build --show-bin-path)" "$folder"
  target=$(swiftc -print-target-info | sed -n 's/^ *"triple": "\(.*\)",$/\1/p')
  for module in "${@:2}"; do
    swift symbolgraph-extract -module-name "$module" -target "$target" "${module_flags[@]}" \
      -skip-synthesized-members -skip-inherited-docs -output-dir "$folder"
  done
}

# Makes the folder $1 a Git repository that holds this checkout's package, tagged 1.1.0.
publish_copy() {
  mkdir "$1"
  cp -a Package.swift Sources Tests "$1"
  git -C "$1" init --quiet
  git -C "$1" add --all
  git -C "$1" -c user.name=Test -c user.email=test@example.com commit --quiet --message Release
  git -C "$1" tag 1.1.0
}

# Lists the object files of module $2, if it is built, given the folder of products $1.
list_objects() {
  if [ -f "$1/$2.o" ]; then
    # swiftbuild merges them into one.
    echo "$1/$2.o"
  elif [ -d "$1/$2.build" ]; then
    find "$1/$2.build" -name '*.o'
  fi
}

# Prepares to link Swift's libraries statically, with the clock's hooks still in front of them. Sets
# `wrap_define` for the C compiler and the array `wrap_flags` for the link, and writes in the folder $1.
wrap_clock() {
  local header names name
  mkdir -p "$1"
  header=$(realpath -- "$1")/wrapped-names.h
  # shellcheck disable=SC2034 # The caller reads it.
  wrap_define="-DWRAPPED_NAMES_HEADER=\"$header\""
  # Some of Foundation's members are replaced outright. Ours come first, and so are kept.
  wrap_flags=(-Xlinker --allow-multiple-definition)
  mapfile -t names < <(grep -ohP '\bREAL\(\K\w+' Sources/Apple/CClock/*.c | sort --unique)
  for name in "${names[@]}"; do
    echo "#pragma redefine_extname $name __wrap_$name"
    wrap_flags+=(-Xlinker "--wrap=$name")
  done >"$header"
}

# Puts a virtual environment named $1 first on the path, and gives the other arguments to pip.
need_python() {
  local environment="$PWD/.build/python/$1"
  shift
  if [ ! -x "$environment/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    python3 -m venv "$environment"
  fi
  "$environment/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
  PATH="$environment/bin:$PATH"
}

# Puts a Python that can run the programs in Scripts/manual first on the path.
need_manual_tools() {
  need_command python3 python3
  need_python manual --requirement Scripts/manual/requirements.txt
  export PYTHONDONTWRITEBYTECODE=1
}
