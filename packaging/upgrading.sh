#!/usr/bin/env bash
# Checks the upgrade from the last release, using that release's own package. The calling script must define
# install_package and source checking.sh.
# shellcheck disable=SC2034,SC2154 # Variables are shared with common.sh, checking.sh and the checks.

last_version=1.0.0
last_commit=df13f1a
last_dist=$cache/release-$last_version/dist

# make_last_package KIND FILE
make_last_package() {
    [[ ! -e $2 ]] || return 0
    step "Packaging release $last_version (once)"
    mkdir -p "$last_dist"
    git archive "$last_commit" | tar -x -C "$last_dist/.."
    "$last_dist/../dev" package "$1" >"$results/last-release.log" 2>&1 || fail "see $results/last-release.log"
}

has_pieces() {
    (($(pieces_in "$1") >= $2))
}

pieces_in() {
    build/bin/fangkuai-cli replay "$1" 2>/dev/null | grep -oP '"pieces":\K\d+'
}

# Adds J as a key for the hard drop, through the Settings dialog as a player would.
bind_j_to_drop() {
    xdotool key ctrl+comma
    await_title '设置*'
    sleep 1
    xdotool key --repeat-delay 150 --repeat 14 Tab
    xdotool key --delay 500 space j
    screenshot upgrade-keys
    await "the new key in the settings" grep -q '^keyboard.drop=.*J' "$settings_folder/settings.ini"
    xdotool key Escape
    await_title 方块
}

# drop_by_j_until COUNT: resumes the game, drops a piece, and succeeds once the saved Dig has that many.
drop_by_j_until() {
    xdotool key --delay 300 Return j
    sleep 1
    has_pieces "$saved_dig" "$1"
}

play_last_release() {
    expect_equal "the version" "$(game --version | tr -d '\r')" "fangkuai $last_version"
    start_game 方块 --play marathon --language zh_CN
    set_score 小明
    bind_j_to_drop
    quit_game

    start_game 方块 --play dig --language zh_CN
    sleep 4
    xdotool key --delay 200 Return Left Left Left j
    await "the saved game" compgen -G "$data_folder/saved/*.fkreplay"
    saved_dig=$(echo "$data_folder"/saved/*.fkreplay)
    await "two pieces in the saved game" drop_by_j_until 2
    quit_game
    cp "$saved_dig" "$results/dig-before.fkreplay"
    cli replay "$(as_seen_by_game "$saved_dig")" >"$results/dig-before.json" 2>>"$results/replays.log"
}

expect_nothing_lost() {
    local before
    expect_equal "the version" "$(game --version | tr -d '\r')" "fangkuai $version"
    expect_equal "the Dig's board" "$(cli replay "$(as_seen_by_game "$saved_dig")" 2>>"$results/replays.log" |
        jq -c "{$(jq -r 'keys | join(",")' "$results/dig-before.json")}")" "$(jq -cS . "$results/dig-before.json")"
    before=$(pieces_in "$saved_dig")

    start_game 方块 --language zh_CN
    screenshot upgrade-home
    # The focus is on Continue.
    await "the Dig to go on by the changed key" drop_by_j_until $((before + 1))
    screenshot upgrade-dig
    # All that the last release wrote must still be there, in order, except the first line with the format's version.
    expect_equal "what the Dig has lost" "$(diff <(sed 1d "$results/dig-before.fkreplay") "$saved_dig" | grep '^<')" ""
    expect "the record" has_score_of 小明
    pass_first_lesson
    quit_game
}

# A new record must join the one that the last release stored.
add_a_record() {
    start_game 方块 --player Bob --play marathon --language zh_CN
    set_score Bob
    expect "the old record" has_score_of 小明
    view_high_scores 排行榜 方块 upgrade-scores
    quit_game
}

# check_upgrade OLD_PACKAGE NEW_PACKAGE: the player must have no files yet.
check_upgrade() {
    install_package "$1"
    play_last_release
    install_package "$2"
    expect_nothing_lost
    add_a_record
}
