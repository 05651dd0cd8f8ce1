# The submissions on odd and bad input.
source "$(dirname "$0")/common.sh"

a1_b2='To get from a1 to b2 takes 4 knight moves.\n'
for input in 'e2 e4 a1 b2' 'e2\ne4\na1\nb2\n' 'e2\fe4\va1 b2\n' 'e2 e4\na1 b2\n\0' 'e2e4\na1 b2\0' \
  ' E2\t e4 \r\xef\xbb\xbfa1 B2'; do
  expect 0 "$e2_e4$a1_b2" '' given "$input" poj2243
done
for bad in 'i1 a1' 'a1 a9' 'a10 a1' 'a1 a10' e e2 'Knight moves' 'ａ１ ｂ２' '\xef\xbb' 0; do
  expect 1 "$e2_e4" 'expected two squares' given "e2 e4\r\n\r$bad\n" poj2243
done

expect 1 '2\n' 'coordinates start at 0' given '3\n8\n1 1\n2 2\n8\n1 8\n2 7\n4\n1 1\n4 1\n' poj1915
for off in '8 0 0 0' '0 8 0 0' '0 0 8 0' '0 0 0 8'; do
  expect 1 '' 'off the board' given "1 8 $off" poj1915
done
expect 0 '-1\n5\n' '' given '2 3 0 0 1 1\f8\v0\n0\n7\n0\n\0' poj1915
expect 1 '5\n' 'ends early' given '2\n8\n0 0\n7 0\n8\n0 0\n7' poj1915
expect 1 '5\n' 'more input' given '1\n8\n0 0\n7 0\n0\n' poj1915
expect 1 '' 'expected a side' given '1 0 0 0 0 0' poj1915
for bad in -1 x 1.5 - 1000000001 18446744073709551617 '1\x002' '１'; do
  expect 1 '' 'expected a coordinate' given "1 8 0 0 $bad 0" poj1915
done

for input in '1 2 4 3 5\n9 8 7 6 1\n\0' '1\n2\f4\v3 +5 -9 8 7 6 1\0'; do
  expect 0 '1\n0\n' '' given "$input" poj1061
done
expect 0 '2999999999\n' '' given '0 1 1 2 3000000000' poj1061
expect 1 '4\n' 'expected L' given '1 2 3 4 5\n0 0 0 0 0\n' poj1061
for bad in -5 3000000001 five; do expect 1 '' 'expected L' given "1 2 3 4 $bad" poj1061; done
for short in '' '1 2 3 4'; do expect 1 '' 'ends early' given "$short" poj1061; done
expect 1 '' 'within +-3000000000' given '1 2 3000000001 4 5' poj1061

ash_oak='Ash 50.0000\nOak 50.0000\n'
for input in 'Ash\nOak\n\0' 'Ash\nOak\0\0\r\n' 'Ash\rOak\r' '\nAsh\n \t\n Oak \n' '1\n\nAsh\nOak'; do
  expect 0 "$ash_oak" '' given "$input" poj2418
done
# Two Windows files joined, the first with or without its last newline.
for joint in '\n\x1a\xef\xbb\xbf' '\x1a\xef\xbb\xbf' '\xef\xbb\xbf' ' \x1a ' '\x1a\r\n' '\n \xef\xbb\xbf'; do
  for count in '' '1\n'; do
    expect 0 'Ash 100.0000\n' '' given "${count}Ash${joint}Ash\n" poj2418
  done
done
expect 1 '' 'zero byte' given 'Ash\0Oak' poj2418
{ echo Ash && head -c $((2 ** 17 - 4)) /dev/zero; } >padded # To the very end of a read.
expect 0 'Ash 100.0000\n' '' poj2418 <padded
echo Oak >>padded
expect 1 '' 'zero byte' poj2418 <padded
longest=$(printf 'A%04095d' 0)
expect 0 "$longest 100.0000\n" '' given "$longest\r\n" poj2418
expect 1 '' 'longer than 4096 bytes' given "Ash\n${longest}0\n" poj2418
# A longest line, where a read ends in its last bytes or its CRLF.
for room in {4093..4098}; do
  { echo 1 && head -c $((2 ** 15 - 2 - room)) /dev/zero | tr '\0' '\n'; } >straddling
  printf '%s\r\n' "$longest" "$longest" >>straddling
  expect 0 "$longest 100.0000\n" '' poj2418 <straddling
done
# Lines of seven bytes put the end of a read at every place in a line. A split CRLF would end the case.
{ printf '1\n\n' && seq 100000 | sed 's/.*/Alder\r/'; } >many
expect 0 'Alder 100.0000\n' '' poj2418 <many

for input in '2\n\nAsh\nOak\n\nElm\n' '2\r\n\r\nAsh\r\nOak\r\n\r\nElm\r\n' \
  '\xef\xbb\xbf\n2 \n \n\nAsh\nOak\n\n\nElm\n\n\x1a'; do
  expect 0 "$ash_oak\nElm 100.0000\n" '' given "$input" poj2418
done
larch_yew='Larch 50.0000\nYew 50.0000\n'
expect 0 "$larch_yew\nYew 100.0000\n" '' given '2\nLarch\nYew\n\nYew\n' poj2418
expect 1 "$larch_yew" 'case count' given '2\nYew\nLarch\n' poj2418
expect 0 '1 50.0000\nYew 50.0000\n' '' given 'Yew\n1\n' poj2418
expect 0 '1st Yew 100.0000\n' '' given '1st Yew\n' poj2418
expect 0 '' '' given '0\n' poj2418
for input in 1 '1\n' '1\n\x1a'; do expect 1 '' 'ends early' given "$input" poj2418; done
expect 1 "$ash_oak" 'ends early' given '2\n\nAsh\nOak\n' poj2418
expect 1 "$ash_oak" 'more input' given '1\n\nAsh\nOak\n\nElm\n' poj2418

# 23 of 640 is exactly 3.59375 per cent. Dividing first would lose the tie, and print 3.5937.
{ seq 23 | sed 's/.*/Ash/' && seq 617 | sed 's/.*/Oak/'; } >tie
expect 0 'Ash 3.5938\nOak 96.4062\n' '' poj2418 <tie

for program in poj2243 poj1915 poj2418 poj1061; do
  for utf16 in '\xff\xfe1\x00\n\x00' '\xfe\xff\x001\x00\n\x002'; do
    expect 1 '' 'ASCII or UTF-8' given "$utf16" $program
  done
  expect 1 '' 'cannot read' $program <.
  expect 1 '' 'cannot write' to_full_disk $program <"$root/samples/$program/windows.in"
done

# A failed write is noticed wherever it falls, also if it leaves nothing for the last flush.
for count in {94..98}; do
  head -$count "$root/samples/poj2243/all-pairs.in" >some
  expect 1 '' 'cannot write' to_full_disk poj2243 <some
done

# A read that fails halfway gives no shares. dd sets the open pipe to fail where it would wait.
mkfifo pipe
exec 3<>pipe
echo Ash >&3
dd iflag=nonblock count=0 status=none <&3
expect 1 '' 'cannot read' poj2418 <&3

# Byte for byte, since the sample tests allow any line end.
for program in knight-moves poj2243; do
  $program <"$root/samples/poj2243/all-pairs.in" | cmp - "$root/samples/poj2243/all-pairs.out"
done
