# A case typed at a terminal is answered before the input ends. util-linux's script is the terminal.
source "$(dirname "$0")/common.sh"

# answers PROGRAM TYPED ANSWER
answers() {
  coproc script --quiet --command "$1" /dev/null
  local terminal=$COPROC_PID line=
  printf %b "$2" >&"${COPROC[1]}"
  until [[ $line == "$3"$'\r' ]]; do # The terminal first echoes what was typed.
    read -r -t 30 line <&"${COPROC[0]}" || fail "$1 did not answer $2"
  done
  printf '\4' >&"${COPROC[1]}" # Ctrl-D
  wait "$terminal"
}

answers knight-moves 'e2 e4\n' "${e2_e4%\\n}"
answers poj2243 'e2 e4\n' "${e2_e4%\\n}"
answers poj1915 '2\n8\n0 0\n7 0\n' 5
answers poj1061 '1 2 3 4 5\n' 4
