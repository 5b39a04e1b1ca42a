#!/usr/bin/env bash
# Fuzzes the engine under ASan and UBSan. Usage: run.sh [SECONDS [TARGET...]], or run.sh --quick for a short seeded pass.
# Inputs that reach new code collect in build/fuzz/corpus; findings are written to build/fuzz/findings.
set -euo pipefail
cd "$(dirname "$0")/../.."
source engine/toolchain.sh

need make make
need clang clang
if ! ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*.a >/dev/null 2>&1; then
    package=libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev
    apt_install "$package" || fail "libFuzzer is missing. On Debian or Ubuntu: sudo apt-get install $package"
fi

duration=${1:-1200}
[ $# -lt 2 ] && targets=(source ecs_ops) || targets=("${@:2}")
[ "$duration" = --quick ] && flavour=fuzz-quick || flavour=fuzz
make -s -j"$(getconf _NPROCESSORS_ONLN)" FLAVOUR=$flavour "${targets[@]/#/build/$flavour/fuzz-}"
mkdir -p build/fuzz/findings

for target in "${targets[@]}"; do
    corpus=build/fuzz/corpus/$target
    options=(-artifact_prefix=build/fuzz/findings/"$target"- -timeout=120 -rss_limit_mb=4096 -print_final_stats=1)
    if [ "$duration" = --quick ]; then
        corpus=build/fuzz/quick-corpus
        rm -rf "$corpus"
        options+=(-seed=1 -runs=1500)
    else
        options+=(-max_total_time="$duration")
    fi
    mkdir -p "$corpus"
    [ "$target" != source ] || options+=(-dict=tests/fuzz/source.dict -max_len=8000
        tests/conformance/{lessons,written,questions,misuse,c,projects} tests/programs tests/lang)
    if ! "build/$flavour/fuzz-$target" "$corpus" "${options[@]}" >"build/fuzz/$target.log" 2>&1; then
        tail -n 80 "build/fuzz/$target.log"
        fail "fuzz-$target found a fault"
    fi
    echo "$target: $(grep '^Done' "build/fuzz/$target.log"), nothing found"
done
