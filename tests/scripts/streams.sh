# knight-moves on real files, pipes and devices.
source "$(dirname "$0")/common.sh"

expect 0 '' '' given '' knight-moves
expect 0 '2\n6\n' '' given '2\ne2 e4\n0 0 7 7\n' knight-moves --plain
for bad in 'i1 a1' 'a10 a1' 'e2' 'e2 e4 e6' 'Knight moves' '0 0 1.5 1' '0 0 1'; do
  expect 1 "$e2_e4$e2_e4" "line 2: \"$bad\": " given "e2 e4\n$bad\ne2 e4\n" knight-moves
done
expect 1 '' 'UTF-16' given '\xff\xfee\x002\x00 \x00e\x004\x00\n\x00' knight-moves

expect 1 "$e2_e4" 'the case count is 3' given '3\ne2 e4\n' knight-moves
expect 0 "$e2_e4" 'heading' given 'from,to\ne2,e4\n' knight-moves
expect 1 '1\n?\n' 'one square under --from, found 2' given 'b3\nb3 c5\n' knight-moves --from a1 --plain

# A message stands after the answers above it.
merged() { "$@" 2>&1; }
expect 1 "${e2_e4}knight-moves: line 2: \"e2\": expected two squares, found 1\n$e2_e4" '' \
  given 'e2 e4\ne2\ne2 e4\n' merged knight-moves

expect 2 '' 'cannot read the input' knight-moves <.
expect 2 '' 'cannot write the output' to_full_disk given 'e2 e4\n' knight-moves
for arguments in e2e4 --help --table=a1; do
  expect 2 '' 'cannot write the output' to_full_disk knight-moves $arguments
done

# Many blocks, from a file and from a pipe. The shortcut needs over 500,000 lines to prepare all the
# answers that it has room for.
seq 1000000 | sed 's/.*/e2 e4/' >many
seq 1000000 | sed "s/.*/${e2_e4%\\n}/" >answers
knight-moves <many | cmp - answers
cat many | knight-moves | cmp - answers
knight-moves <many >written
cmp written answers

# A burst into a pipe that was empty at first keeps its order.
pairs=$root/samples/poj2243/all-pairs
{ sleep 0.3 && cat "$pairs.in"; } | knight-moves | cmp - "$pairs.out"

# An endless line is refused without a wait for its end.
expect 124 '' 'longer than 4096 bytes' timeout 2 knight-moves </dev/zero

# Each answer must come while the input stays open, even with half of the next line sent.
coproc knight-moves
for line in 'e2 e4\n' 'e2 e4\r' '\ne2 e4\r\n' 'e2 e4\ne2' ' e4\n'; do
  printf %b "$line" >&"${COPROC[1]}"
  read -r -t 30 answer <&"${COPROC[0]}" || fail "no answer to $line"
  [[ $answer'\n' == "$e2_e4" ]] || fail "wrong answer to $line: $answer"
done
