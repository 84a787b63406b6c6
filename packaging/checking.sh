#!/usr/bin/env bash
# What the checks share: a display of their own, assertions, and playing the game with real key events.
# A check defines `game`, `cli` and `bot`, which run the packaged programs; `as_seen_by_game`, which converts a path
# for them; and `beside_game`, which runs a command in their network.
# It sets settings_folder, data_folder and sound_file.
# shellcheck disable=SC2154 # Those variables.

# open_desktop KIND: runs the calling script again under a new Xvfb, and starts a window manager there.
open_desktop() {
    results=$PWD/build/check/$1
    if [[ ! -v FANGKUAI_CHECK_DISPLAY ]]; then
        need xvfb xauth xdotool xclip jq procps openbox imagemagick fonts-dejavu-core fonts-wqy-microhei
        FANGKUAI_CHECK_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x900x24 -noreset' "packaging/$1/check"
    fi
    empty_folder "$results"
    unset WAYLAND_DISPLAY
    # It ends with the display.
    openbox --sm-disable --config-file /etc/xdg/openbox/rc.xml >"$results/openbox.log" 2>&1 &
    await "the window manager" xdotool get_num_desktops
}

# expect WHAT COMMAND...
expect() {
    "${@:2}" || fail "expected $1"
}

# expect_equal WHAT ACTUAL EXPECTED
expect_equal() {
    [[ $2 == "$3" ]] || fail "$1 is \"$2\", not \"$3\""
}

# await WHAT COMMAND...: repeats the command until it succeeds. The limit is generous, for a busy machine.
await() {
    local limit=$((SECONDS + 90))
    until "${@:2}" &>/dev/null; do
        if ((SECONDS > limit)); then
            import -window root "$results/failure.png"
            fail "waited in vain for $1; see $results"
        fi
        sleep 0.2
    done
}

not() {
    ! "$@"
}

screenshot() {
    sleep 1.5
    import -window root "$results/$1.png"
}

title_is() {
    # shellcheck disable=SC2053 # A pattern is meant.
    [[ $(xdotool getactivewindow getwindowname) == $1 ]]
}

await_title() {
    await "a window named $1" title_is "$1"
}

# start_game TITLE [ARGS...]
start_game() {
    game "${@:2}" >>"$results/game.log" 2>&1 &
    game_job=$!
    await_title "$1"
}

has_ended() {
    ! kill -0 "$1"
}

# Shortcuts are deaf until Qt has heard of the focus, which is a moment after the window has its title.
press_quit() {
    xdotool key ctrl+q
    sleep 1
    has_ended "$game_job"
}

quit_game() {
    await "the game to quit" press_quit
    wait "$game_job" || fail "the game ended with status $?"
}

score_count() {
    grep -sc '=game:marathon .* score:' "$data_folder/scores.ini" || true
}

has_more_scores_than() {
    (($(score_count) > $1))
}

drop_until_scored() {
    has_more_scores_than "$1" && return
    xdotool key --delay 50 Return space
    sleep 0.2
    return 1
}

# set_score NAME: plays the Marathon that has just begun to its end, for a player who has this name or none.
set_score() {
    local before
    before=$(score_count)
    # Return, here and at each drop, resumes a game that a busy machine has made pause itself.
    sleep 2
    xdotool key --delay 120 Return Left Left Left Left space Right Right Right Right space x space
    screenshot "$1-playing"
    await "a new score" drop_until_scored "${before:-0}"
    screenshot "$1-result"
    # Only a player who has no name yet is asked for one.
    has_score_of "$1" || enter_name "$1"
    await "the name $1 in the scores" has_score_of "$1"
}

enter_name() {
    if [[ $1 == *[^[:ascii:]]* ]]; then
        # There is no input method here.
        printf %s "$1" | xclip -selection clipboard &>/dev/null
        sleep 1
        xdotool key --delay 500 ctrl+v Return
    else
        xdotool type --delay 80 "$1"
        xdotool key Return
    fi
}

has_score_of() {
    grep -q " name:$(jq -rn --arg name "$1" '$name | @uri') " "$data_folder/scores.ini"
}

# view_high_scores PAGE_TITLE WINDOW_TITLE SCREENSHOT
view_high_scores() {
    xdotool key ctrl+h
    await_title "$1*"
    screenshot "$3"
    xdotool key Escape
    await_title "$2"
}

try_first_lesson() {
    xdotool key --delay 700 alt+e l Return Right Right Right Right space
    sleep 2
    grep -q '^lesson.first-row=stars:[1-3]' "$data_folder/progress.ini"
}

pass_first_lesson() {
    await "the first lesson's stars" try_first_lesson
    screenshot lesson
}

# The window must be in Chinese.
switch_to_english() {
    xdotool key --delay 500 alt+l e
    await_title Fangkuai
    await "the language in the settings" grep -q '^language=en' "$settings_folder/settings.ini"
}

is_sounding() {
    (($(tail -c 400000 "$sound_file" | tr -d '\0' | wc -c) > 200000))
}

# Until its first piece lands, a Classic game that nobody touches has no sound but the music.
expect_music() {
    rm -f "$sound_file"
    start_game "$1" --play classic
    sleep 5
    await "music" is_sounding
    quit_game
}

expect_sound() {
    (($(tr -d '\0' <"$sound_file" | wc -c) > 10000)) || fail "the game made no sound"
}

questions_for_bot() {
    local row board
    row="[$(printf 'null,%.0s' {1..9})null]"
    board="[$(printf "$row,%.0s" {1..39})$row]"
    echo '{"type": "rules"}'
    echo "{\"type\": \"start\", \"queue\": [\"T\", \"I\", \"O\", \"L\"], \"board\": $board}"
    echo '{"type": "suggest"}'
}

# Seeds deal, replays play and the bot chooses as they do in the plain Linux build.
expect_like_reference() {
    local rules seed replay expected actual copy="$data_folder/../回放 copy.fkreplay"
    need "${build_packages[@]}"
    build release fangkuai-cli
    for rules in classic basic modern; do
        for seed in 0 1 2026 4294967297 9223372036854775807; do
            echo "{\"rules\": \"$rules\", \"seed\": $seed, \"steps\": \"drop drop drop drop wait:60000\"}"
        done
    done >"$results/seeds.jsonl"
    expected=$(build/bin/fangkuai-cli sim <"$results/seeds.jsonl")
    actual=$(cli sim <"$results/seeds.jsonl")
    expect_equal "what the seeds deal" "$actual" "$expected"

    questions_for_bot >"$results/bot.jsonl"
    expected=$(build/bin/fangkuai-cli tbp <"$results/bot.jsonl")
    actual=$(bot <"$results/bot.jsonl")
    expect "the bot to suggest a move" grep -q '"location"' <<<"$actual"
    expect_equal "what the bot answers" "$actual" "$expected"

    for replay in tests/golden/*.fkreplay "$data_folder"/replays/*.fkreplay; do
        cp "$replay" "$copy"
        expected=$(build/bin/fangkuai-cli replay "$replay" 2>>"$results/replays.log") || fail "$replay does not play"
        actual=$(cli replay "$(as_seen_by_game "$copy")" 2>>"$results/replays.log") || fail "$replay does not play"
        expect_equal "the end of $replay" "$actual" "$expected"
    done
}

has_linked_replay() {
    grep -qx linked "$1"/replays/*.fkreplay
}

# The computer plays both sides. The plain Linux build hosts, and all stays on the loopback.
play_against_reference() {
    local home=$results/linux-host host
    empty_folder "$home"
    need "${build_packages[@]}" "${play_packages[@]}"
    build release fangkuai fangkuai-cli
    mkdir -p "$home/config/fangkuai"
    printf '[versus]\nremote-rounds=1\n' >"$home/config/fangkuai/settings.ini"
    beside_game env XDG_CONFIG_HOME="$home/config" XDG_DATA_HOME="$home/data" QT_QPA_PLATFORM=offscreen \
        SDL_AUDIODRIVER=dummy timeout 300 build/bin/fangkuai --host --seed 1 --computer 2 >>"$results/game.log" 2>&1 &
    host=$!
    start_game Fangkuai --join 127.0.0.1 --computer 4
    await "the package's replay" has_linked_replay "$data_folder"
    await "the Linux build's replay" has_linked_replay "$home/data/fangkuai"
    screenshot network-match
    quit_game
    pkill -P "$host"
    local state
    state=$(build/bin/fangkuai-cli replay "$home"/data/fangkuai/replays/*.fkreplay)
    expect "a winner" grep -q '"winner":[12]' <<<"$state"
    expect_equal "the end of the match in the package" \
        "$(cli replay "$(as_seen_by_game "$(grep -lx linked "$data_folder"/replays/*.fkreplay)")")" "$state"
}
