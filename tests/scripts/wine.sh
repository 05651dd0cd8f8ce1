# Builds every program for 32-bit Windows, and runs the samples under Wine. That covers a
# 32-bit long and Windows text mode, but not whether a judge's old compiler accepts the code.
# Needs Debian's g++-mingw-w64-i686-win32, wine and wine32:i386 (dpkg --add-architecture i386).
source "$(dirname "$0")/common.sh"

export WINEPREFIX=$scratch/wine WINEARCH=win32 WINEDEBUG=-all
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
cmake -S "$root" -B . -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=i686-w64-mingw32-g++ \
  -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_CROSSCOMPILING_EMULATOR=wine
cmake --build . --parallel 2

# Started here, so that Wine's own messages and services stay out of the samples' runs.
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >wineboot.log 2>&1
ctest --output-on-failure --no-tests=error

# Many blocks of CRLF, which text mode shortens as it reads.
seq 200000 | sed 's/.*/e2 e4\r/' >many
seq 200000 | sed "s/.*/${e2_e4%\\n}\r/" >answers
for program in knight-moves.exe poj2243.exe; do
  wine $program <many | cmp - answers
  cat many | wine $program | cmp - answers
done
for program in poj2243 poj2418 poj1061; do
  wine $program.exe <"$root/samples/$program/windows.in" >wanted
  { tr -d '\32' <"$root/samples/$program/windows.in" && printf '\n\0'; } | wine $program.exe | cmp - wanted
done
expect 0 '1000000000000000000\r\n' '' \
  wine knight-moves.exe --board infinite --plain -1000000000000000000 0 1000000000000000000 0
