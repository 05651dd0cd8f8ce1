# The README's listing is the generated file, and each "$ command" prints what it shows.
source "$(dirname "$0")/common.sh"

readme_block 'The file to submit' cpp | diff - "$build/submit/poj2243.cpp" ||
  fail 'copy submit/poj2243.cpp into the README'

sed -n '/^```console$/,/^```$/{/^```/!p}' "$root/README.md" >shown
grep -q '^\$ ' shown || fail 'the README has no examples'
sed -n 's/^\$ //p' shown | while IFS= read -r command; do
  echo "\$ $command"
  (cd "$root" && bash -c "$command" 2>&1 </dev/null) || true # An example may show a refusal.
done | diff shown -
