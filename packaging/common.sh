#!/usr/bin/env bash
# What the packaging scripts share. They all run from the top of the checkout.
# shellcheck disable=SC2034 # The variables are for those who source this file.

umask 022
source cmake/common.sh

version=$(sed -n 's/^project(fangkuai VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fangkuai
# Qt's headers are most of the cost of each file, and a package is seldom built twice from nearly the same source.
# GCC then takes each source file for a header, and would warn of its anonymous namespaces.
one_unit_for_each_target=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    -DCMAKE_CXX_FLAGS=-Wno-subobject-linkage)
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

# report FILE...
report() {
    stat -c 'Made %n, %s bytes' "$@"
}
