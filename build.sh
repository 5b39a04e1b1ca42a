#!/usr/bin/env bash
# Builds everything into dist/, installing what it needs. Parts whose inputs have not changed are skipped.
# Usage: build.sh [PART...], of: engine api lib types embed standalone site; or build.sh --prepare, for npm's own use
set -euo pipefail
cd "$(dirname "$0")"
source setup.sh

build_engine() (
    need make make
    provide_emscripten
    make -s -j"$(getconf _NPROCESSORS_ONLN)" FLAVOUR=wasm EMSCRIPTEN_CLANG="$(emscripten_clang)" build/engine.wasm 2>&1 |
        without_cache_chatter
)
build_api() { node engine/library/describe/describe.mjs; }
build_lib() { node_modules/.bin/vite build -c web/vite.lib.config.ts && chmod +x dist/lib/*.js; }
build_types() {
    rm -rf dist/types
    node_modules/.bin/tsc -p web/tsconfig.types.json
    cp web/embed/{ambient,published}.d.ts dist/types/embed
}
build_embed() {
    node_modules/.bin/vite build -c web/embed/vite.config.ts
    node_modules/.bin/vite build -c web/embed/vite.playground.config.ts
}
build_standalone() {
    node_modules/.bin/vite build -c web/embed/vite.standalone.config.ts
    node_modules/.bin/vite build -c web/embed/vite.standalone-plain.config.ts
}
build_site() { node_modules/.bin/vite build -c web/site/vite.config.ts; }

# part NAME OUTPUT INPUT...
part() {
    local name=$1 output=$2 stamp=build/$1.stamp
    shift 2
    if [ -e "$output" ] && [ -e "$stamp" ] && [ -z "$(find "$@" -newer "$stamp" -print -quit)" ]; then return; fi
    echo "Building $name" >&2
    rm -f "$stamp"
    touch "$stamp.started"
    "build_$name" >&2
    mv "$stamp.started" "$stamp"
}

check_system
if [ "${1:-}" = --prepare ]; then
    shift
    limit_to_npm_install
fi
[ $# -gt 0 ] || set -- engine api lib types embed standalone site
mkdir -p build
[ -d node_modules ] || echo "Fetching the npm packages of package-lock.json" >&2
need_node_modules
web_inputs=(web build/engine.wasm package.json package-lock.json)
for name; do
    case $name in
    engine) part engine build/engine.wasm engine Makefile ;;
    api) part api build/api.json engine/library ;;
    lib | types) part "$name" "dist/$name" "${web_inputs[@]}" ;;
    embed | standalone | site) part "$name" "dist/$name" "${web_inputs[@]}" engine/library scenarios games ;;
    *) fail "build.sh: there is no part called $name" ;;
    esac
done
