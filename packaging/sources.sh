#!/usr/bin/env bash
# Libraries that are built from Debian's sources. They are unpacked in $work, and installed into $prefix.
# shellcheck disable=SC2154 # Those two are set by whoever sources this file.

# fetch_source PACKAGE [RELEASE]
# Fetches through a private deb-src list, so that the system's own stays as it is.
fetch_source() {
    local package=$1 apt=$work/apt
    local options=(-o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$apt"/{none,lists/partial,cache} "$work/$package"
    # shellcheck disable=SC2016 # $(...) is apt's own field syntax.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$apt/sources.list"
    # Another release comes from the same mirror as this one, without its suites of updates.
    [[ -z ${2:-} ]] || sed -i -nE "s/ [a-z]+ main$/ $2 main/p" "$apt/sources.list"
    apt-get "${options[@]}" -qq update
    (cd "$work/$package" && apt-get "${options[@]}" -qq source "$package")
}

# note_built PACKAGE SOURCE_FOLDER
note_built() {
    install -D -m 644 "$2/debian/copyright" "$prefix/licenses/$1.txt"
    dpkg-parsechangelog -l "$2/debian/changelog" -S Version >"$prefix/$1.version"
}

# build_enet COMPILER ARCHIVER [FLAG...]: a static library, of the version in Debian 13.
build_enet() {
    local source
    [[ -e $prefix/enet.version ]] && return
    fetch_source enet trixie
    source=$(find "$work/enet" -mindepth 1 -maxdepth 1 -type d)
    mkdir -p "$prefix"/{lib,include}
    (cd "$source" && "$1" -O2 -Iinclude "${@:3}" -c ./*.c && "$2" rcs "$prefix/lib/libenet.a" ./*.o)
    cp -r "$source/include/enet" "$prefix/include"
    note_built enet "$source"
}

# build_giflib COMPILER ARCHIVER: a static library, of the version in Debian 13. Its makefile is only for Unix.
build_giflib() {
    local source
    [[ -e $prefix/giflib.version ]] && return
    fetch_source giflib trixie
    source=$(find "$work/giflib" -mindepth 1 -maxdepth 1 -type d)
    mkdir -p "$prefix"/{lib,include}
    (cd "$source" && "$1" -O2 -c {d,e}gif_lib.c gifalloc.c gif_{err,hash}.c openbsd-reallocarray.c &&
        "$2" rcs "$prefix/lib/libgif.a" ./*.o)
    cp "$source/gif_lib.h" "$prefix/include"
    note_built giflib "$source"
}
