# A generated file holds only what it needs.
source "$(dirname "$0")/common.sh"

if grep KNIGHT_INTEGER "$build"/submit/*; then fail "the proof's hook was bundled"; fi
if grep '// @' "$build"/submit/*; then fail "the bundler's marks were bundled"; fi
if grep -E 'KNIGHT_|operator' "$build"/submit/*.cpp; then fail 'a submission has unused code'; fi

# What shows that a submission uses each header that it may include.
declare -A uses=([algorithm]='max|swap' [cctype]=isdigit [cstddef]=size_t [cstdio]=printf
  [cstdlib]=exit [cstring]='str(n?cmp|c?spn)' [stdexcept]=out_of_range [string]=string [vector]=vector)
for file in "$build"/submit/*.cpp; do
  for header in $(sed -n 's/^#include <\(.*\)>.*/\1/p' "$file"); do
    [[ -v uses[$header] ]] && grep -qE "std::(${uses[$header]})\b" "$file" ||
      fail "$file does not use <$header>"
  done
done

bundle() { cmake -DSOURCE="$PWD/source.cpp" -DOUTPUT=bundled.cpp -P "$root/src/judge/bundle.cmake"; }

cat >source.cpp <<'END'
// A title.
#include <cstdio>
// @library-only
#include <locale>
int cut;  // An @ in a comment.
// @end
int kept;
  // @library-only
int cut_too;
  // @end
int kept_too;
END
bundle
expect 0 '#include <cstdio>\nint kept;\nint kept_too;\n' '' grep '^ *[#a-z]' bundled.cpp

echo '// @library-only' >>source.cpp
expect 1 '' 'mark' bundle
