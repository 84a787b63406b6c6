#!/usr/bin/env bash
# What the packaging scripts share. They all run from the top of the checkout.
# shellcheck disable=SC2034 # The variables are for those who source this file.

umask 022
source cmake/common.sh

version=$(sed -n 's/^project(fangkuai VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fangkuai
mkdir -p "$cache" dist

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

step() {
    echo "== $*"
}

empty_folder() {
    rm -rf "$1"
    mkdir -p "$1"
}

# fill TEMPLATE [NAME=VALUE...]: prints it with @VERSION@ and each @NAME@ replaced.
fill() {
    local text pair
    text=$(<"$1")
    for pair in "VERSION=$version" "${@:2}"; do
        text=${text//"@${pair%%=*}@"/"${pair#*=}"}
    done
    printf '%s\n' "$text"
}

# debian_source PACKAGE VERSION: a paragraph for SOURCES.txt.
debian_source() {
    local version=${2//+/%2B}
    printf "%s %s, Debian's source package, with Debian's patches\n" "$1" "$2"
    printf '    https://snapshot.debian.org/package/%s/%s/\n\n' "$1" "${version//:/%3A}"
}

# report FILE...
report() {
    stat -c 'Made %n, %s bytes' "$@"
}
