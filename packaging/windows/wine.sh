#!/usr/bin/env bash
# A fresh Windows 10 under Wine, set to Chinese.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh and checking.sh.

export WINEPREFIX=$cache/wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
drive=$WINEPREFIX/drive_c
profile=$drive/users/$(id -un)

wine() {
    LOCPATH=$cache/wine/locales LC_ALL=zh_CN.UTF-8 /usr/lib/wine/wine64 "$@"
}

# Ends the programs of this prefix alone.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}

start_wine() {
    need wine wine64 locales
    trap stop_wine EXIT
    [[ ! -d $WINEPREFIX ]] || stop_wine
    empty_folder "$WINEPREFIX"
    mkdir -p "$cache/wine/locales"
    [[ -e $cache/wine/locales/zh_CN.UTF-8/LC_CTYPE ]] || localedef -i zh_CN -f UTF-8 "$cache/wine/locales/zh_CN.UTF-8"
    {
        wine winecfg -v win10
        # On a busy machine the first boot can leave its services broken, and each program then waits 20 s for them.
        stop_wine
        # The services start here and stay, so that they never inherit a pipe and hold it open.
        wineserver --persistent
        wine cmd /c exit
    } >>"$results/wine.log" 2>&1
    # Wine links these to the real home folder.
    find "$profile" -type l -delete -exec mkdir {} \;
}

as_seen_by_game() {
    local path=C:${1#"$drive"}
    echo "${path//\//\\}"
}

# registry KEY NAME: prints a string under HKEY_CURRENT_USER\Software, or nothing. The default value's name is @.
registry() {
    rm -f "$drive/key.reg"
    wine reg export "HKCU\\Software\\$1" 'C:\key.reg' &>/dev/null || return 0
    iconv -f UTF-16 -t UTF-8 "$drive/key.reg" | tr -d '\r' | sed -nE "s/^\"?$2\"?=\"(.*)\"$/\\1/p" | sed -E '1!d; s/\\(.)/\1/g'
}
