#!/usr/bin/env bash
# Cross-builds for Windows, linking Qt, SDL2, ENet, giflib and the compiler's runtime statically.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh and with those who source this file.

libraries=$cache/windows
build_folder=$PWD/build/windows
name=fangkuai-$version-windows-x64
installer=$PWD/dist/$name-setup.exe
archive=$PWD/dist/$name.zip

# build_windows TARGET...
build_windows() {
    need "${build_packages[@]}" g++-mingw-w64-x86-64-posix dpkg-dev
    packaging/windows/build-libraries "$libraries"
    cmake --preset release -B "$build_folder" --log-level=WARNING --toolchain "$PWD/packaging/windows/mingw.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_REQUIRE_FIND_PACKAGE_SDL2=ON \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DCMAKE_EXE_LINKER_FLAGS='-static -s -Wl,--gc-sections' \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$PWD/packaging/windows/run-test" >/dev/null
    cmake --build "$build_folder" --parallel "$(nproc)" --target "$@"
}
