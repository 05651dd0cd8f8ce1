# Runs each "$ command" in the README's console blocks, and compares what it prints.
source "$(dirname "$0")/common.sh"

sed -n '/^```console$/,/^```$/{/^```/!p}' "$root/README.md" >shown
grep -q '^\$ ' shown || fail 'the README has no examples'
sed -n 's/^\$ //p' shown | while IFS= read -r command; do
  echo "\$ $command"
  (cd "$root" && bash -c "$command" 2>&1 </dev/null) || true # An example may show a refusal.
done | diff shown -
