#!/usr/bin/env bash
# The upgrade from the last release, with that release's own package. A check defines install_package, and has sourced
# checking.sh.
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

# In Settings, as a player does it: J becomes a further key for the hard drop.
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

# Return resumes the game.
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

find_it_all() {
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
    # By its own moves and rules: the lines that the last release wrote are all still there, in order.
    expect_equal "what the Dig has lost" "$(diff "$results/dig-before.fkreplay" "$saved_dig" | grep '^<')" ""
    expect "the record" has_score_of 小明
    pass_first_lesson
    quit_game
}

# Leaves files that only this release can read.
play_on() {
    start_game 方块 --play marathon --language zh_CN
    set_score Bob
    xdotool key ctrl+h
    await_title '排行榜*'
    screenshot upgrade-scores
    xdotool key Escape
    await_title 方块
    quit_game
    start_game 方块 --play master --language zh_CN
    await "a saved game of Master" drop_until_master_is_saved
    quit_game
}

drop_until_master_is_saved() {
    xdotool key --delay 500 Return space Down
    has_pieces "$(grep -l '^game master' "$data_folder"/saved/*.fkreplay)" 2
}

# Each with its file and section, but for the window's place and the last game chosen, which any run changes.
every_line() {
    find "$settings_folder" "$data_folder" -type f -exec awk '
        { sub(/\r$/, "") }
        FNR == 1 { section = "" }
        /^\[/ { section = $0 }
        NF && !/^(geometry|last-game)=/ { print FILENAME, section, $0 }' {} + | sort -u
}

games_in_history() {
    grep -c '=game:' "$data_folder/history.ini"
}

drop_until_in_history() {
    xdotool key --delay 50 Return space
    (($(games_in_history) > $1))
}

go_back() {
    every_line >"$results/lines-before"
    start_game 方块 --language zh_CN
    screenshot upgrade-back
    quit_game
    # So that it writes each file that it knows.
    start_game 方块 --play marathon --language zh_CN
    await "a game in the history" drop_until_in_history "$(games_in_history)"
    xdotool key ctrl+g ctrl+g
    quit_game
    expect_equal "what the last release destroyed" "$(comm -23 "$results/lines-before" <(every_line))" ""
}

# check_upgrade OLD_PACKAGE NEW_PACKAGE: for a player who has no files yet.
check_upgrade() {
    install_package "$1"
    play_last_release
    install_package "$2"
    find_it_all
    play_on
    install_package "$1"
    go_back

    # The last release could not add its game to the newer scores.
    local scores
    scores=$(score_count)
    install_package "$2"
    start_game 方块 --language zh_CN
    await "that game in the scores" has_more_scores_than "$scores"
    quit_game
}
