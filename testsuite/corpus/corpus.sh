# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the scripts that compile a prepared corpus.

# shellcheck source=testsuite/lib/driver.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/driver.sh"

shopt -s extglob

# shellcheck disable=SC2034
all_projects=(zlib libiberty libcpp stb templates modern kernel fortran ada)

# enter_corpus FOLDER [PROJECT...] changes to FOLDER, and sets the arrays
# `projects`, by default to all that are there, and `files`, to their files.
enter_corpus() {
  local project
  cd "$1" 2>/dev/null || die "no corpus in $1; run testsuite/corpus/prepare"
  projects=("${@:2}")
  if ((${#projects[@]} == 0)); then
    projects=(*/flags)
    projects=("${projects[@]%/flags}")
  fi
  files=()
  for project in "${projects[@]}"; do
    [[ -f $project/flags ]] || die "$1 holds no prepared project '$project'"
    files+=("$project"/*.@(i|ii|f|f90|adb))
  done
}

# compile_command FILE sets the array `compile` to the command that turns FILE
# into assembly, but for the level and the output.
compile_command() {
  # shellcheck disable=SC2034
  compile=("${gcc[@]}" -S -w "@${1%/*}/flags" "$1")
}

# remembered SOURCE COMMAND... prints COMMAND's output, from ./plain if it has
# run before on the same SOURCE with the same compiler.  It is for compiles
# without the plugin, which a change to the plugin cannot affect.
remembered() {
  local key
  key=$(echo "$PHIGUARD_GCC_VERSION ${*:2}" | cat - "$1" "${1%/*}/flags" | md5sum)
  local output=plain/${key%% *}
  if [[ ! -f $output ]]; then
    mkdir -p plain
    "${@:2}" >"$output.partial"
    mv "$output.partial" "$output"
  fi
  cat "$output"
}
