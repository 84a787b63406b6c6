#!/usr/bin/env bash
# Builds with conda-forge's compiler and Qt. They need only glibc 2.17, where Debian's need that of their own release.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh and with those who source this file.

# After 2.30, conda-forge's sdl2 is a layer over SDL3.
tools=('qt6-main=6.12' 'gxx_linux-64=16' 'sysroot_linux-64=2.17' 'sdl2=2.30' 'giflib=5.2' pkg-config)
environment=$cache/conda/environment
build_folder=$PWD/build/portable
name=fangkuai-$version-linux-x86_64
archive=$PWD/dist/$name.tar.gz

create_environment() {
    [[ $(cat "$environment/tools.txt" 2>/dev/null) != "${tools[*]}" ]] || return 0
    command -v micromamba >/dev/null ||
        fail "the portable build takes its Qt and compiler from conda-forge, and needs micromamba on the PATH."
    step "Fetching ${tools[*]} into $environment (once)"
    rm -rf "$environment" "$build_folder"
    # The root is our own, because the licences are read from its unpacked packages.
    micromamba create --quiet --yes --root-prefix "$cache/conda" --prefix "$environment" \
        --override-channels --channel conda-forge "${tools[@]}"
    echo "${tools[*]}" >"$environment/tools.txt"
}

# conda-forge has no ENet.
add_enet() {
    local prefix=$environment work=$cache/conda/work
    # shellcheck source=packaging/sources.sh
    source packaging/sources.sh
    build_enet "$environment"/bin/x86_64-conda-linux-gnu-{gcc,ar} -fPIC \
        -DHAS_{FCNTL,POLL,GETADDRINFO,GETNAMEINFO,INET_PTON,INET_NTOP,MSGHDR_FLAGS,SOCKLEN_T}
    rm -rf "$work"
}

# build_portable TARGET...
build_portable() {
    create_environment
    need cmake ninja-build ccache dpkg-dev
    add_enet
    # The archive has only Qt's X11 plugin, so it needs nothing of Wayland.
    # Without precompiled headers, this newest of our compilers shows a missing include.
    PKG_CONFIG=$environment/bin/pkg-config cmake --preset release -B "$build_folder" --log-level=WARNING \
        -DCMAKE_CXX_COMPILER="$environment/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_PREFIX_PATH="$environment" \
        -DCMAKE_BUILD_RPATH="$environment/lib" -DFANGKUAI_WAYLAND=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
    cmake --build "$build_folder" --parallel "$(nproc)" --target "$@"
}
