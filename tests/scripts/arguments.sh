# The options of knight-moves, and queries given as arguments.
source "$(dirname "$0")/common.sh"

prints() { expect 0 "$1" '' knight-moves "${@:2}"; }
misused() { expect 2 '' "$1" knight-moves "${@:2}" </dev/null; }
huge=1000000000000000000

prints "$e2_e4" e2 e4
prints "$e2_e4" E2-E4
prints "$e2_e4" e2 - e4
prints 'To get from (0,0) to (7,7) takes 6 knight moves.\n' '(0, 0)' 7,7
prints 'To get from a1 to aa1 takes 14 knight moves.\n' --board 30 a1 aa1
prints '2\n' -1 -1 0 0 --board=infinite --plain
prints "$huge\n" --board infinite --plain -- -$huge 0 $huge 0
prints 'No knight route leads from a1 to b2.\n' --board 3 --path --draw a1 b2
prints '-1\n' --board 9x2 --plain --path a1 c1
prints '5\n' --board 4X3 --plain --bfs b2 c2
[[ $(knight-moves --help) == *'Coordinates start at 0'*Examples* ]] || fail --help
[[ $(knight-moves --version) =~ ^knight-moves\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail --version
for option in --help --version; do # They work amid a command that is not yet right.
  prints "$(knight-moves $option)\n" --from z9 e2 $option
done

prints 'To get from b1 to c3 takes 1 knight moves.\nb1 c3\n' --path b1 c3
prints '1 b1 c3\n' --plain --path b1 c3
prints '0 f6\n' --plain --path f6 f6
prints '1 (1,0) (2,2)\n' --plain --path 1 0 2 2
prints '1 (1,0) (2,2)\n' --plain --path --board infinite b1 c3
prints '2\n2 | . . 1 . .\n1 | 0 . . . 2\n    a b c d e\n' --board 5x2 --plain --draw a1 e1
prints '1 | . . 1\n0 | 0 . .\n    0 1 2\n' --board 3x2 --table 0,0
prints '0 3 2\n3 -1 1\n2 1 4\n' --board 3 --plain --table a1
knight-moves --board 40x11 --bfs --table b2 >by-bfs
knight-moves --board 40x11 --table b2 | diff - by-bfs
[[ $(awk '{ print length }' by-bfs | sort -u) == 124 ]] || fail 'ragged columns'

prints '1\n1 |  .  .  1  .  .  .  .  .  .  .  .\n0 |  0  .  .  .  .  .  .  .  .  .  .\n     0  1  2  3  4  5  6  7  8  9 10\n' \
  --board 11x2 --plain --draw 0 0 2 1
[[ $(knight-moves --board 100 --draw a1 cv100 | tail -n +2 | awk '{ print length }' | uniq -c | xargs) == '101 305' ]] ||
  fail 'the largest drawing'

prints 'To get from (1,1) to (2,2) takes 4 knight moves.\n' 1 1 2 2 --one-based
prints "$e2_e4" --one-based e2 e4
prints '1 (8,8) (6,7)\n' --one-based --plain --path 8 8 6 7
prints '2 | . . 1\n1 | 0 . .\n    1 2 3\n' --board 3x2 --table 1,1 --one-based
prints '1\n2 | . . 1\n1 | 0 . .\n    a b c\n' --board 3x2 --one-based --plain --draw a1 c2
prints "$huge\n" --board infinite --one-based --plain -$huge 0 $huge 0
prints '1 (1,1) (2,3)\n' --board infinite --one-based --plain --path a1 b3
expect 1 '' '(0,1) is off the 8x8 board, which runs from (1,1) to (8,8)' knight-moves --one-based 0 1 1 1
for query in '8 1 1 1' '1 1 1 8'; do expect 1 '' --one-based knight-moves $query; done
for query in '9 1 1 1' 'i1 a1' '--one-based 9 1 1 1'; do
  expect 1 '' 'is off' knight-moves $query
  if grep -e --one-based err; then fail "a hint for $query"; fi
done

prints "$e2_e4" --from e2 e4
prints "$e2_e4" --from 5,2 --one-based e4
prints 'To get from (4,1) to (4,3) takes 2 knight moves.\n' --from=e2 4 3
prints 'To get from (0,-1) to a1 takes 1 knight moves.\n' --board infinite --one-based --from 0,-1 a1
prints 'To get from (0,3) to a1 takes 1 knight moves.\n' --board infinite --one-based --from 0,3 a1
misused 'found 2' --from a1 e2 e4
misused 'one square' --from 'a1 b2'
misused 'off the 8x8 board' --from i1
misused 'upper or all lower' --board infinite Column1,Column2

expect 1 '' 'i1 is off the 8x8 board, which runs from a1 to h8' knight-moves i1 a1
expect 1 '' ': a0 is off the 8x8 board' knight-moves a0 a1
expect 1 '' '(0,3) is off the 9x3 board, which runs from (0,0) to (8,2)' \
  knight-moves --board 9x3 0 0 0 3
expect 1 '' '10 million' knight-moves --board infinite --path 0 0 20000001 0
[[ $(knight-moves --board 20000001x2 --plain --path 0 0 20000000 0 | wc -w) == 10000002 ]] ||
  fail 'the longest route'

for board in 0 -3 8x x8 8x8x8 1.5 1e3 '10^18' '' 1000000000000000001 99999999999999999999; do
  misused "in digits, from 1 to $huge" --board "$board"
done
misused '< file' queries.txt
misused 'found 1' e2
misused 'needs a value' --board
misused 'unknown option "--\x1b"' $'--\e'
misused 'one square' --table 'a1 b2'
misused 'off the 8x8 board' --table i1
for extra in --path --draw --from=a1 e2e4; do misused 'does not go with' --table a1 $extra; done
for board in 5001x5000 $huge infinite; do
  misused '25 million' --board $board --bfs
  misused '25 million' --board $board --table a1
done
for board in 101x1 1x101 infinite; do misused 100x100 --board $board --draw; done
