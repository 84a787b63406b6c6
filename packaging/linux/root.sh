#!/usr/bin/env bash
# A fresh, minimal Debian in a folder, for proving that a package needs nothing that it does not declare or carry.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh and checking.sh.

system=$cache/roots/for-$(basename "$(dirname "$0")")
player_home=/home/player
settings_folder=$system$player_home/.config/fangkuai
data_folder=$system$player_home/.local/share/fangkuai
sound_file=$system$player_home/sound.raw
# The game plays in a network that has only a loopback.
network=fangkuai-check-$$

# fresh_root SUITE [PACKAGE...]
fresh_root() {
    local suite=$1 base=$cache/roots/$1 mirror
    shift
    need debootstrap iproute2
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
    as_root ip netns add "$network"
    as_root ip -netns "$network" link set lo up
    as_root cp -a "$base" "$system"
    as_root cp --remove-destination /etc/resolv.conf /etc/hosts "$system/etc/"
    as_root install -d -m 777 "$system$player_home"{,/.local,/.local/share} "$system/tmp/.X11-unix"
    player_display=(DISPLAY="$DISPLAY")
    install -m 644 "$XAUTHORITY" "$system$player_home/.Xauthority"
}

remove_root() {
    [[ ! -e /run/netns/$network ]] || as_root ip netns delete "$network"
    as_root rm -rf --one-file-system "$system"
}

# enter_root NETWORK UID [NAME=VALUE...] COMMAND...
# Runs the command in namespaces of its own, so that no mount and no process outlives the command.
enter_root() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    as_root nsenter --net="$1" unshare --pid --fork --kill-child --mount-proc="$system/proc" \
        sh -c 'mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && exec "$@"' "$system" \
        chroot --userspec="$2:$2" "$system" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin:/usr/games LANG=C.UTF-8 "${@:3}"
}

as_administrator() {
    enter_root "/proc/$$/ns/net" 0 DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

as_player() {
    enter_root "/run/netns/$network" 1000 env -C "$player_home" HOME="$player_home" \
        SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE="$player_home/sound.raw" "${player_display[@]}" "$@"
}

beside_game() {
    as_root nsenter --net="/run/netns/$network" --setuid "$(id -u)" --setgid "$(id -g)" "$@"
}

as_seen_by_game() {
    echo "${1#"$system"}"
}

# The session that both Linux packages have to get through.
play_in_root() {
    expect_equal "the version" "$(game --version)" "fangkuai $version"
    start_game 方块 --play marathon --language zh_CN
    set_score Ann
    pass_first_lesson
    switch_to_english
    quit_game
    expect_sound
    expect_music Fangkuai

    start_game Fangkuai
    screenshot start-page
    view_high_scores 'High Scores' Fangkuai high-scores
    quit_game
    expect_like_reference
    play_against_reference
}

# play_under_weston PLATFORM: with Qt's plugin of that name, so xcb means XWayland. Weston is a window on our display.
play_under_weston() {
    local runtime=$system/tmp/weston log=$results/weston-$1.log weston x_display
    need weston xwayland x11-xserver-utils
    as_root install -d -m 755 -o "$(id -u)" "$runtime"
    XDG_RUNTIME_DIR=$runtime timeout 600 weston --backend=x11-backend.so --use-pixman --xwayland --no-config \
        --width=1200 --height=860 --socket=wayland --idle-time=0 >"$log" 2>&1 &
    weston=$!
    await "XWayland" grep -q 'listening on display' "$log"
    await_title 'Weston*'
    x_display=$(grep -oP 'listening on display \K:\d+' "$log")
    # The player is another user than Weston's.
    chmod a+w "$runtime/wayland" "/tmp/.X11-unix/X${x_display#:}"
    DISPLAY=$x_display xhost '+si:localuser:#1000' >>"$log"
    local player_display=(QT_QPA_PLATFORM="$1" WAYLAND_DISPLAY=/tmp/weston/wayland DISPLAY="$x_display")
    start_game 'Weston*' --player "$1" --play marathon --language zh_CN
    sleep 5
    set_score "$1"
    quit_game
    kill "$weston"
    wait "$weston" || true
}
