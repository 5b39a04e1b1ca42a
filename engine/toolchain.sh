# Finds or installs the programs that building and testing need. Sourced by build.sh and the test scripts.

EMSCRIPTEN_VERSION=3.1.58
TOOL_CACHE=${FLECS_DEBUGGER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/flecs-debugger}

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# apt_install PACKAGE...: works only for root on a system with apt.
apt_install() {
    [ "$(id -u)" = 0 ] && has apt-get || return 1
    echo "Installing $* with apt" >&2
    # Test stages run side by side, and a second apt fails where it should wait.
    flock "$(command -v apt-get)" apt-get update -qq >&2 &&
        DEBIAN_FRONTEND=noninteractive flock "$(command -v apt-get)" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need PROGRAM DEBIAN_PACKAGE...
need() {
    local program=$1
    shift
    has "$program" || apt_install "$@" || fail "$program is missing. On Debian or Ubuntu: sudo apt-get install $*"
}

conda_emscripten() {
    local prefix=$TOOL_CACHE/emscripten-$EMSCRIPTEN_VERSION
    if [ ! -x "$prefix/bin/emcc" ]; then
        has micromamba || return 1
        echo "Installing Emscripten $EMSCRIPTEN_VERSION into $prefix (1.9 GB, once)" >&2
        if ! micromamba create -q -y -p "$prefix" -c conda-forge "emscripten=$EMSCRIPTEN_VERSION" >&2; then
            rm -rf "$prefix"
            return 1
        fi
    fi
    PATH=$prefix/bin:$PATH
}

# Puts emcc on PATH. That may bring another node along, so call it in a subshell.
need_emscripten() {
    if has emcc; then
        :
    elif [ -x "${EMSDK:-}/upstream/emscripten/emcc" ]; then
        PATH=$EMSDK/upstream/emscripten:$PATH
    else
        conda_emscripten || apt_install emscripten || fail "Emscripten is missing. Do one of these, then try again:" \
            "  - install micromamba, and this script fetches Emscripten $EMSCRIPTEN_VERSION with it" \
            "  - on Debian or Ubuntu: sudo apt-get install emscripten" \
            "  - install emsdk, run 'emsdk install $EMSCRIPTEN_VERSION && emsdk activate $EMSCRIPTEN_VERSION', and set EMSDK"
    fi
    # Debian's Emscripten looks for its own Node modules there.
    if [ "$(command -v emcc)" = /usr/bin/emcc ]; then export NODE_PATH=/usr/share/nodejs; fi
}

# The clang behind emcc. Other versions name it and set up its headers differently, so for them this prints nothing.
emscripten_clang() {
    if [[ $(emcc -dumpversion) == "$EMSCRIPTEN_VERSION"* ]]; then echo "$(em-config LLVM_ROOT)/clang"; fi
}

need_node_modules() {
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev --ignore-scripts >&2
}
