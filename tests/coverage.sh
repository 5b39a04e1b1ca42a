#!/usr/bin/env bash
# Prints the engine's line coverage by folder, from the C tests and every test program.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p build/coverage
find build/coverage -name '*.gcda' -delete
make -s -j"$(getconf _NPROCESSORS_ONLN)" FLAVOUR=coverage native unit >/dev/null
node tests/check-programs.mjs --native build/coverage/run
find engine -name '*.c' | sort | while read -r source; do
    gcov -n -o "build/coverage/$(dirname "$source")" "$source" 2>/dev/null | grep -A1 -F "File '$source'" |
        sed -n "s|^Lines executed:\(.*\)% of |$source \1 |p" || true
done | awk '
    { split($1, path, "/"); for (i = 0; i < 2; i++) { key = i ? "all" : path[2]; hit[key] += $2 * $3; lines[key] += $3 } }
    END { for (key in lines) printf "%-10s %5.1f%% of %d lines\n", key, hit[key] / lines[key], lines[key] }' | sort
