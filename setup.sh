# When a build may fetch its tools, and what it says first. Sourced by build.sh; engine/toolchain.sh does the fetching.
source engine/toolchain.sh

check_system() {
    case $(uname -s) in
    MINGW* | MSYS* | CYGWIN*) fail "On Windows, build in WSL. The packed package needs no build, and works without it." ;;
    esac
    node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)' ||
        fail "Building needs Node 20.19 or a later 20, or else 22.12 or later. This is $(node --version)."
}

emscripten_at_hand() {
    has emcc || [ -x "${EMSDK:-}/upstream/emscripten/emcc" ] || [ -x "$TOOL_CACHE/emscripten-$EMSCRIPTEN_VERSION/bin/emcc" ]
}

# Like need_emscripten, but says beforehand what that will take.
provide_emscripten() {
    if emscripten_at_hand; then
        :
    elif [ "$(uname -sm)" = "Linux aarch64" ]; then
        # conda-forge has no Emscripten for it.
        apt_install emscripten || fail "Emscripten is missing. On Linux arm64, do one of these, then try again:" \
            "  - on Debian or Ubuntu: sudo apt-get install emscripten" \
            "  - install emsdk, run 'emsdk install latest && emsdk activate latest', and set EMSDK"
    else
        echo "Emscripten is missing. Trying micromamba (1.9 GB, into $TOOL_CACHE), then apt where that is allowed." >&2
    fi
    need_emscripten
}

# Emscripten reports each system library that it compiles for its cache. One line says as much.
without_cache_chatter() {
    awk '/^(cache|system_libs|shared|ports):INFO/ {
        if (!told++) print "Emscripten is filling its cache (about a minute, once)"; fflush(); next
    } { print; fflush() }'
}

# npm runs `prepare` for a plain install in a checkout, for `npm pack`, and for a project that depends on this by git.
limit_to_npm_install() {
    apt_install() { return 1; }
    if [[ ${npm_command:-} =~ ^(install|ci)$ && ${INIT_CWD:-} -ef . ]] && ! emscripten_at_hand; then
        echo "Not building: Emscripten is missing. npm start, npm test or npm run build fetches it (up to 1.9 GB)." >&2
        exit 0
    fi
}
