#!/usr/bin/env bash
# A fresh, minimal Debian in a folder, for proving that a package needs nothing that it does not declare or carry.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh and checking.sh.

system=$cache/roots/for-$(basename "$(dirname "$0")")
player_home=/home/player
settings_folder=$system$player_home/.config/fangkuai
data_folder=$system$player_home/.local/share/fangkuai
sound_file=$system$player_home/sound.raw

# fresh_root SUITE [PACKAGE...]
fresh_root() {
    local suite=$1 base=$cache/roots/$1 mirror
    shift
    need debootstrap
    if [[ $(cat "$base.packages" 2>/dev/null || echo none) != "$*" ]]; then
        step "Bootstrapping Debian $suite into $base (once)"
        # shellcheck disable=SC2016 # $(...) is apt's own field syntax.
        mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
        mkdir -p "$cache/roots"
        as_root rm -rf --one-file-system "$base" "$base.packages"
        as_root unshare --mount debootstrap --variant=minbase ${1:+"--include=$(IFS=, && echo "$*")"} \
            "$suite" "$base" ${mirror:+"$mirror"} >"$base.log" 2>&1 || fail "debootstrap: $(tail -n 3 "$base.log")"
        echo "$*" >"$base.packages"
    fi
    remove_root
    trap remove_root EXIT
    as_root cp -a "$base" "$system"
    as_root cp --remove-destination /etc/resolv.conf /etc/hosts "$system/etc/"
    as_root install -d -m 777 "$system$player_home"{,/.local,/.local/share}
    install -m 644 "$XAUTHORITY" "$system$player_home/.Xauthority"
}

remove_root() {
    as_root rm -rf --one-file-system "$system"
}

# enter_root UID [NAME=VALUE...] COMMAND...
# In namespaces of its own, so that no mount and no process outlives the command.
enter_root() {
    as_root unshare --pid --fork --kill-child --mount-proc="$system/proc" chroot --userspec="$1:$1" "$system" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin:/usr/games LANG=C.UTF-8 "${@:2}"
}

as_administrator() {
    enter_root 0 DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

as_player() {
    enter_root 1000 env -C "$player_home" HOME="$player_home" DISPLAY="$DISPLAY" \
        SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE="$player_home/sound.raw" "$@"
}

as_seen_by_game() {
    echo "${1#"$system"}"
}

# The session that both Linux packages have to get through.
play_in_root() {
    expect_equal "the version" "$(game --version)" "fangkuai $version"
    start_game 方块 --play marathon --language zh_CN
    set_score Ann
    switch_to_english
    quit_game
    expect_sound

    start_game Fangkuai
    screenshot start-page
    xdotool key ctrl+h
    await_title 'High Scores*'
    screenshot high-scores
    xdotool key Escape
    await_title Fangkuai
    quit_game
    expect_like_reference
}
