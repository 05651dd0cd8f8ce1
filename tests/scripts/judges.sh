# The submissions on odd and bad input.
source "$(dirname "$0")/common.sh"

expect 0 "$e2_e4$e2_e4" '' given ' E2\t e4 \r\xef\xbb\xbfe2 e4' poj2243
for bad in 'i1 a1' 'a1 a9' 'a10 a1' 'e' 'e2' 'e2 e4 e6' 'Knight moves'; do
  expect 1 "$e2_e4" 'line 3: expected two squares' given "e2 e4\r\n\r$bad\ne2 e4\n" poj2243
done

expect 0 '199\n' 'using side 301' given '1\n300\n3 1\n300 299\n' poj1915
expect 0 '-1\n' '' given '1 3 0 0 1 1' poj1915
expect 1 '5\n' 'ends early' given '2\n8\n0 0\n7 0\n8\n0 0\n7' poj1915
expect 1 '5\n' 'line 3: more input' given '1\n8 0 0 7 0\n8 0 0 7 0\n' poj1915
expect 1 '' 'expected a side' given '1 0 0 0 0 0' poj1915
for bad in -1 x 1.5 - 1000000001 18446744073709551617; do
  expect 1 '' 'expected a coordinate' given "1 8 0 0 $bad 0" poj1915
done

longest=$(printf '%04096d' 0)
expect 0 "$longest 100.0000\n" '' given "$longest\r\n" poj2418
expect 1 '' 'line 2: longer than 4096 bytes' given "Ash\n${longest}0\n" poj2418
expect 0 'Red Elm 100.0000\n' '' given 'Red Elm\n \t\n Red Elm \n' poj2418
# Lines of seven bytes put the end of a block at every place in a line.
seq 100000 | sed 's/.*/Alder\r/' >many
expect 0 'Alder 100.0000\n' '' poj2418 <many

expect 0 '1\n0\n' '' given '1 2 4 3 5\n9 8 7 6 1\n' poj1061
expect 0 '2999999999\n' '' given '0 1 1 2 3000000000' poj1061
for bad in 0 -5 3000000001 five; do expect 1 '' 'expected L' given "1 2 3 4 $bad" poj1061; done
for short in '' '1 2 3 4'; do expect 1 '' 'ends early' given "$short" poj1061; done
expect 1 '' 'within +-3000000000' given '1 2 3000000001 4 5' poj1061

for program in poj2243 poj1915 poj2418 poj1061; do
  expect 1 '' 'ASCII or UTF-8' given '\xff\xfe1\x00\n\x00' $program
  expect 1 '' 'cannot read' $program <.
  expect 1 '' 'cannot write' to_full_disk $program <"$root/samples/$program/windows.in"
done
