# The stated memory bounds, enforced as limits on the data segment.
source "$(dirname "$0")/common.sh"

within() { (ulimit -d "$1" && exec "${@:2}"); }

{ head -c 20000000 /dev/zero && echo && echo e2 e4; } >long-line
expect 1 "$e2_e4" 'longer than 4096 bytes' within 3000 knight-moves <long-line
within 3000 knight-moves --board 2000 --table a1 >/dev/null
within 3000 knight-moves --board infinite --path 0 0 4000000 0 >/dev/null
expect 2 '' 'not enough memory; --bfs' within 20000 knight-moves --board 5000 --bfs a1 b2

# 700 KB are enough to start, but not for the blocks.
expect 2 '' 'not enough memory' given 'e2 e4\n' within 700 knight-moves
if grep -e --bfs err; then fail 'the message blames --bfs'; fi

on_small_stack() { (ulimit -s 128 && exec "$@"); }
expect 0 "$e2_e4" '' given 'e2 e4\n' on_small_stack knight-moves
expect 0 "$e2_e4" '' on_small_stack knight-moves e2 e4
expect 0 'Ash 100.0000\n' '' given 'Ash\n' on_small_stack poj2418

# Names that part early and share nothing after cost an uncompressed trie the most.
seq -f '%05g and a long common ending' 10000 >names
[[ $(within 8000 poj2418 <names | grep -c ' 0.0100$') == 10000 ]] || fail poj2418
