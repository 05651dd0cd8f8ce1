# Every file under samples/, hidden ones aside, is run or makes "ctest -R sample" fail.
source "$(dirname "$0")/common.sh"

mkdir project
cp -R "$root"/{CMakeLists.txt,README.md,include,src,tests} project
cmake -S project -B project/build >/dev/null
cp "$build"/{knight-moves,poj2243} project/build

# with_files PATH...: runs the samples, which are a right pair and these files. Their answer is wrong.
with_files() {
  rm -rf project/samples
  mkdir -p project/samples/poj2243
  cp "$root"/samples/poj2243/sample.{in,out} project/samples/poj2243
  for path; do
    mkdir -p "project/samples/$(dirname "$path")"
    echo 'e2 e4' >"project/samples/$path"
  done
  rm -f results.xml
  ctest --test-dir project/build -R sample --output-on-failure --output-junit "$PWD/results.xml" \
    >report 2>&1
}

# The report is searched only for our own messages, since ctest's words change between releases.
reported() { grep -qF -- "$1" report || fail "wanted '$1' in: $(<report)"; }

# recorded ELEMENT ATTRIBUTE...: one such element of the JUnit file has all these attributes.
recorded() {
  local tags attribute
  tags=$(tr -s '[:space:]' ' ' <results.xml | grep -o "<$1 [^>]*>")
  for attribute in "${@:2}"; do
    tags=$(grep -F " $attribute" <<<"$tags") || fail "wanted <$*> in: $(<results.xml)"
  done
}

# not_run CAUSE PATH...
not_run() {
  if with_files "${@:2}"; then fail "${*:2} passed"; fi
  for path in "${@:2}"; do reported "samples/$path is not run: $1"; done
  reported 'NAME.in beside NAME.out'
  reported 'samples/poj2243/, samples/poj1915/, samples/poj2418/, samples/poj1061/'
  reported 'no need to build again'
}

not_run 'its folder' uva439/t.{in,out} poj2243/secret/t.{in,out} POJ2243/t.{in,out} t.{in,out}
not_run 'its name' poj2243/{t.in.txt,t.out.txt,UP.IN,UP.OUT,input,t.ans}
not_run 't.out is missing' poj2243/t.in
not_run 't.in is missing' poj2243/t.out

# A pair that came after the build is run, by both programs.
for name in new 'my case.1' 'a[1' 0; do
  if with_files "poj2243/$name".{in,out}; then fail "the wrong $name.out passed"; fi
  recorded testcase "name=\"sample/knight-moves/$name\"" 'status="fail"'
  recorded testcase "name=\"sample/poj2243/$name\"" 'status="fail"'
  reported 'line 1, expected: "e2 e4"'
  recorded testsuite 'tests="4"' 'failures="2"'
done

with_files .DS_Store '.a[' .git/config poj2243/._t.in || fail "a hidden file failed: $(<report)"
recorded testsuite 'tests="2"' 'failures="0"'
