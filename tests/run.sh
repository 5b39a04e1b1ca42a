#!/usr/bin/env bash
# Runs every check, installing what it needs.
# Usage: tests/run.sh [STAGE...], of: lint native programs fuzz unit browser package
set -euo pipefail
cd "$(dirname "$0")/.."
source engine/toolchain.sh

jobs=$(getconf _NPROCESSORS_ONLN)

# Test programs are written as users write them, so they are left alone.
own_code() { find engine tests/{base,ecs,fuzz,native,support} tests/lang/*/*_test.c tests/lang/core/library "$@"; }

stage_lint() {
    need clang-format clang-format
    need clang-tidy clang-tidy
    own_code \( -name '*.[ch]' -o -name '*.hpp' \) -print0 | xargs -0 clang-format --dry-run -Werror
    own_code -name '*.c' -print0 |
        xargs -0 -P"$jobs" -I{} clang-tidy --quiet {} -- -std=c11 -fno-caret-diagnostics -DECS_VERIFY -Iengine -Itests
    node_modules/.bin/biome ci --error-on-warnings
    node_modules/.bin/tsc
    node_modules/.bin/knip --no-progress
}

make_checked() {
    need gcc gcc libc6-dev
    make -s -j"$jobs" FLAVOUR=checked "$@"
}

stage_native() { make_checked unit; }

stage_programs() {
    make_checked native
    node tests/check-programs.mjs --native build/checked/run --same --compiled
}

stage_fuzz() { tests/fuzz/run.sh --quick; }

stage_unit() { node_modules/.bin/vitest run; }

# browser VARIABLE PROGRAM OTHER...: names the program, installing Debian's package of that name if it can. Where it
# cannot, it names the first of the others that is there.
browser() {
    local variable=$1 wanted=$2 program
    shift
    [ -z "${!variable:-}" ] || return 0
    has "$wanted" || apt_install "$wanted" fonts-dejavu-core || true
    for program; do
        has "$program" || continue
        export "$variable=$(command -v "$program")"
        return
    done
    fail "$wanted is missing. Set $variable to a browser's path, or on Debian: sudo apt-get install $wanted"
}

playwright_project() {
    # Each test opens a window, and the headless shell draws no toolbars for it.
    browser CHROMIUM chromium-headless-shell chromium chromium-browser google-chrome
    browser FIREFOX firefox-esr firefox
    node_modules/.bin/playwright test --project "$1"
}

stage_browser() {
    need WebKitWebDriver webkit2gtk-driver
    need xvfb-run xvfb xauth
    playwright_project browser
}

stage_package() { playwright_project package; }

run_stages() {
    local stage started
    for stage; do
        started=$SECONDS
        echo "== $stage"
        "stage_$stage"
        echo "== $stage took $((SECONDS - started)) s"
    done
}

# The engine's stages only compute, so they can have whatever time the others leave while they wait for a browser or npm.
run_everything() {
    local log=build/engine-stages.log status=0
    nice -n 19 tests/run.sh native programs fuzz >"$log" 2>&1 &
    local engine_stages=$!
    tests/run.sh lint unit browser package || status=$?
    wait "$engine_stages" || status=$?
    cat "$log"
    return "$status"
}

for stage; do
    has "stage_$stage" || fail "tests/run.sh: there is no stage called $stage"
done
echo "Any of these that is missing is installed with apt, as root, or else named: clang tools, gcc, Chromium, Firefox, WebKit."
WERROR=-Werror ./build.sh
if [ $# -gt 0 ]; then run_stages "$@"; else run_everything; fi
