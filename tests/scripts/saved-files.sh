# The sample tests, on files as people save them and in any folder.
source "$(dirname "$0")/common.sh"

printf 'Ash\nOak\n' >trees.in
compare_with() {
  printf %b "$1" >trees.out
  cmake -DPROGRAM="$build/poj2418" -DINPUT="$PWD/trees.in" -P "$root/tests/sample.cmake"
}

ash='Ash 50.0000'
oak='Oak 50.0000'
for right in "$ash\n$oak\n" "$ash\r\n$oak\r\n" "$ash\r$oak\r" "$ash\n$oak" "\xef\xbb\xbf$ash\n$oak\n\n"; do
  expect 0 '' '' compare_with "$right"
done
expect 1 '' 'line 2, expected: "Oak 50.0001"' compare_with "$ash\r\nOak 50.0001\r\nYew"
expect 1 '' 'line 2, got:      "Oak 50.0000"' compare_with "$ash\r\nOak 50.0001\r\nYew"
expect 1 '' 'line 1, expected: "Ash 50.0000 "' compare_with "$ash \n$oak\n"
expect 1 '' 'line 1, expected: "[a;\x1b\xc2\xa0"' compare_with '[a;\e\xc2\xa0\n'
expect 1 '' 'line 2, expected: ""' compare_with "$ash\n\n$oak\n"
expect 1 '' 'line 1, expected: no more lines' compare_with ''
expect 1 '' 'line 2, expected: no more lines' compare_with "$ash\n"
expect 1 '' 'line 3, got:      no more lines' compare_with "$ash\n$oak\nYew\n"

# Brackets in the project's path hide neither the samples nor a changed header.
mkdir 'k[1]'
cp -R "$root"/{CMakeLists.txt,README.md,include,samples,src,tests} 'k[1]'
cd 'k[1]'
cmake -S . -B build >/dev/null
count_samples() {
  ctest --test-dir "$1" -C "$config" --show-only=json-v1 | grep -o '"sample/' | wc -l
}
count=$(count_samples "$build") || fail 'ctest lists no samples'
[[ $(count_samples build) == "$count" ]] || fail 'samples are missing in k[1]'
cmake --build build --target single-header
sleep 1 # Some file systems keep whole seconds.
echo '// A new comment.' >>include/knight/route.hpp
cmake --build build --target single-header
grep -q 'A new comment' build/submit/knight.hpp || fail 'the bundle went stale in k[1]'
