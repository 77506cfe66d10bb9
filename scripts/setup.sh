# Functions that install what is missing, for the scripts that source this file after setting $root.
# shellcheck shell=sh

: "${root:?set root to the checkout before sourcing this file}"

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "error: $*"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages WHAT PACKAGE...: WHAT names the Debian packages for people on other systems.
install_packages() {
    what=$1
    shift
    has apt-get || fail "install $what with your package manager, and run this again (on Debian: $*)"
    [ "$(id -u)" = 0 ] || has sudo || fail "$what is missing. As root, run: apt-get install $*"
    say "Installing $what: $*"
    as_root apt-get update -qq >&2 </dev/null || say "Some package lists could not be updated."
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" \
        >&2 </dev/null || fail "could not install $what. As root, run: apt-get install $*"
}

# need_libraries WHAT LIBRARY=PACKAGE...
need_libraries() {
    what=$1
    shift
    # A system without ldconfig keeps its libraries in its own way, and the game names any that it lacks.
    known=$(PATH="$PATH:/usr/sbin:/sbin" ldconfig -p 2>/dev/null) || return 0
    for pair; do
        shift
        case $known in
            *"${pair%=*}"*) ;;
            *) set -- "$@" "${pair#*=}" ;;
        esac
    done
    [ $# = 0 ] || install_packages "$what" "$@"
}

need_compiler() {
    has cargo || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    has cargo || fail "cargo is missing. Install Rust $version or newer from https://rustup.rs"
    has cc || install_packages "a C compiler and linker" gcc libc6-dev
}

need_rust() {
    need_compiler
    need_sound
}

# need_target TRIPLE: makes `cargo` one that can build for that target.
need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] && return 0
    has rustup && rustup target add "$1" && return 0
    has micromamba || fail "Rust's standard library for $1 is missing. Install rustup, and run: rustup target add $1"
    # conda-forge has each target's library, but only for a compiler of its own.
    toolchain=$root/target/tools/rust
    if [ ! -d "$toolchain/lib/rustlib/$1" ]; then
        if [ -d "$toolchain" ]; then verb=install; else verb=create; fi
        micromamba "$verb" --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.96.0 "rust-std-$1" >&2
    fi
    PATH="$toolchain/bin:$PATH"
}

# On Linux the game is linked with ALSA, even where there is no sound device.
need_sound() {
    [ "$(uname)" = Linux ] || return 0
    "${PKG_CONFIG:-pkg-config}" --exists alsa 2>/dev/null ||
        install_packages "ALSA's development files and pkg-config" libasound2-dev pkg-config
}

has_vulkan_driver() {
    for driver in /usr/share/vulkan/icd.d/$1 /usr/local/share/vulkan/icd.d/$1 /etc/vulkan/icd.d/$1; do
        [ -e "$driver" ] && return 0
    done
    [ -n "${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-}" ]
}

# Mesa's package holds the drivers for most graphics cards, and one that needs no card.
need_graphics() {
    [ "$(uname)" = Linux ] || return 0
    if [ -e /dev/dri ] || [ -e /dev/nvidiactl ]; then wanted='*.json'; else wanted='lvp*.json'; fi
    has_vulkan_driver "$wanted" || install_packages "a Vulkan driver" mesa-vulkan-drivers libvulkan1
    need_libraries "the Vulkan loader" libvulkan.so.1=libvulkan1
}

# The game needs only one of Vulkan and OpenGL, but the tests try both.
need_opengl() {
    [ "$(uname)" = Linux ] || return 0
    need_libraries "the OpenGL loader" libEGL.so.1=libegl1
    if has dpkg && ! dpkg -s libgl1-mesa-dri >/dev/null 2>&1; then
        install_packages "an OpenGL driver" libgl1-mesa-dri
    fi
}

need_window() {
    [ "$(uname)" = Linux ] || return 0
    if [ -n "${WAYLAND_DISPLAY:-}" ]; then
        need_libraries "the support for Wayland" libwayland-client.so.0=libwayland-client0 \
            libxkbcommon.so.0=libxkbcommon0
    else
        need_libraries "the support for X11" libxkbcommon-x11.so.0=libxkbcommon-x11-0 \
            libXcursor.so.1=libxcursor1 libXi.so.6=libxi6 libXrandr.so.2=libxrandr2 \
            libX11-xcb.so.1=libx11-xcb1
    fi
}

# Puts a Python first on the PATH that has the benchmarks' peers and their linters.
need_python() {
    venv=$root/target/venv
    if ! cmp -s "$root/scripts/requirements.txt" "$venv/requirements.txt"; then
        python3 -c 'import ensurepip, venv' 2>/dev/null || install_packages Python python3 python3-venv
        python3 -m venv "$venv"
        "$venv/bin/python3" -m pip install --quiet --requirement "$root/scripts/requirements.txt"
        cp "$root/scripts/requirements.txt" "$venv/requirements.txt"
    fi
    PATH="$venv/bin:$PATH"
}

# Chromium, and the tools in web/ that drive it and lint the site.
need_browser() {
    [ -n "${CHROMIUM:-}" ] || has chromium || install_packages Chromium chromium
    has npm || install_packages "Node.js and npm" nodejs npm
    node -e 'process.exit(import.meta.dirname ? 0 : 1)' --input-type=module ||
        fail "the browser's tests need Node.js 20.12 or newer"
    if ! cmp -s "$root/web/package-lock.json" "$root/web/node_modules/installed.json"; then
        npm --prefix "$root/web" ci --silent
        cp "$root/web/package-lock.json" "$root/web/node_modules/installed.json"
    fi
}
