# The stated memory bounds, enforced as limits on the data segment.
source "$(dirname "$0")/common.sh"

within() { (ulimit -d "$1" && exec "${@:2}"); }

{ head -c 20000000 /dev/zero && echo && echo e2 e4; } >long-line
expect 1 "$e2_e4" 'longer than 4096 bytes' within 3000 knight-moves <long-line
within 3000 knight-moves --board 2000 --table a1 >/dev/null
within 3000 knight-moves --board infinite --path 0 0 4000000 0 >/dev/null
expect 2 '' 'not enough memory' within 20000 knight-moves --board 5000 --bfs a1 b2

# Names that part early and share nothing after cost an uncompressed trie the most.
seq -f '%05g and a long common ending' 10000 >names
[[ $(within 8000 poj2418 <names | grep -c ' 0.0100$') == 10000 ]] || fail poj2418
