# Sourced by each test script, which takes the source folder, the build folder and its
# configuration as arguments.
set -euo pipefail
root=$1
build=$2
config=${3:-Release}
PATH=$build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  printf 'FAILED: %s\n' "$*" >&2
  exit 1
}

# expect STATUS OUTPUT MESSAGE COMMAND...
# OUTPUT is all of standard output, with \n for a newline. MESSAGE is a part of standard error,
# or empty for none at all.
expect() {
  local status=0
  "${@:4}" >out 2>err || status=$?
  [[ $status == "$1" ]] || fail "${*:4}: status $status, not $1: $(<err)"
  printf %b "$2" | diff - out || fail "${*:4}: wrong output"
  if [[ -n $3 ]]; then grep -qF -- "$3" err; else [[ ! -s err ]]; fi ||
    fail "${*:4}: wanted the message '$3', not '$(<err)'"
}

# given INPUT COMMAND...: runs the command on a file of these bytes, written with printf's escapes.
given() {
  printf %b "$1" >input
  "${@:2}" <input
}

# readme_block HEADING LANGUAGE: the first block of code in that language below that heading.
readme_block() {
  awk -v heading="## $1" -v fence='```'"$2" '
    inside && /^```$/ { exit }
    inside { print }
    $0 == heading { below = 1 }
    below && $0 == fence { inside = 1 }' "$root/README.md"
}

to_full_disk() { "$@" >/dev/full; }

e2_e4='To get from e2 to e4 takes 2 knight moves.\n'
