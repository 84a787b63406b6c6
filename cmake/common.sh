#!/usr/bin/env bash
# What ./dev and the scripts behind it share: Debian package lists, installing them, and building a preset.
# shellcheck disable=SC2034 # The lists are for those who source this file.

build_packages=(g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-l10n-tools libgl-dev
    libxkbcommon-x11-dev libxcb-xkb-dev libwayland-dev qt6-base-private-dev libsdl2-dev libenet-dev libgif-dev
    libfontconfig-dev)
play_packages=(qt6-qpa-plugins fonts-dejavu-core fonts-wqy-microhei)
test_packages=("${play_packages[@]}" xvfb xauth xdotool openbox x11-xkb-utils x11-xserver-utils x11-utils
    libxdamage-dev libxext-dev libxtst-dev dbus-daemon weston qt6-wayland iproute2 fonts-noto-cjk)
# Debian 12 and 13 both have this release, whose linter does not spend its time in the headers of Qt.
clang_packages=(clang-22 libclang-rt-22-dev llvm-22 lld-22)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE...
need() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt here. If the next step fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get -qq update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 install \
        --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    cmake --preset "$preset" --log-level=WARNING >/dev/null
    NINJA_STATUS=${NINJA_STATUS:-'[%p, %f of %t] '} \
        cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"}
}
