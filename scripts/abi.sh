#!/usr/bin/env bash
# Holds the public headers to abi/baseline.xml: an addition passes, and a removal or a change fails.
#   scripts/abi.sh [BUILD]    with BUILD, its shared libraries must export what the headers declare
#   scripts/abi.sh --record   for a release: checks, then takes the additions into the baseline
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r include/opmint src/generated/include/opmint "$work"
headers() { (cd "$work" && cat opmint/*.h | sed 's,//.*,,'); }
names() { headers | grep -oP "$1" | sort -u; }
describe() (
  cd "$work"
  gcc -g -I. -shared -nostdlib public.c -o public.so
  abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-architecture --type-id-style hash \
    public.so >public.xml
)

# The library is not built. In its place stands a variable for each public function, type and
# constant, so abidiff sees inline functions and macros too, and nothing that is private.
{
  printf '#include <opmint/%s.h>\n' opmint xpu
  names '\bopmint_\w+(?=\()' | sed 's/.*/__typeof__(&) *function_&;/'
  names '^(} |typedef [\w ]+ )\Kopmint_\w+(?=;)' | sed 's/.*/& *type_&;/'
  names '\bOPMINT_\w+(?= = \d)|#define \KOPMINT_\w+(?= \d)' | grep -vx OPMINT_DTYPE_COUNT |
    sed 's/.*/char constant_&[& + 1];/'
  names '#define \KOPMINT_\w+(?=[ (]\D)' | sed 's/.*/char macro_&;/'
} >"$work/public.c"
describe

# abidiff overlooks a renamed member, and any change to a struct that may grow. So each member gets
# variables of its own, for its type and its offset.
awk -F"'" '
  /<(class|union)-decl/ { owner = /<class-decl/ ? $2 : "" }
  /<data-member/ && getline {
    if (owner == "") print "char alternative_" $2 ";"
    else printf "__typeof__(((%s *)0)->%s) member_%s_%s; char offset_%s_%s[offsetof(%s, %s) + 1];\n",
                owner, $2, owner, $2, owner, $2, owner, $2
  }' "$work/public.xml" >>"$work/public.c"
describe

if [[ -e abi/baseline.xml || ${1:-} != --record ]] &&
  ! abidiff --no-added-syms --suppressions abi/growth.suppr abi/baseline.xml "$work/public.xml"; then
  echo "The public headers break what has been released; see above." >&2
  exit 1
fi
if [[ ${1:-} == --record ]]; then
  cp "$work/public.xml" abi/baseline.xml
elif [[ -n ${1:-} ]]; then
  exported=$(nm -D --defined-only --format=just-symbols "$1"/lib/libopmint*.so)
  declared=$(names '^OPMINT_API [^(]*\K\bopmint_(?!plugin_)\w+(?=\()')
  if grep -vxFf <(echo "$exported") <<<"$declared"; then
    echo "The shared libraries do not export the functions above." >&2
    exit 1
  fi
fi
