#pragma once

#include "data/profile/MatchChoices.h"

#include <variant>

namespace fangkuai {

/// The locations that fill the window and have no tabs.
enum class Screen : std::uint8_t {
    Home,
    Game,      ///< The session's game, as it was left.
    SavedGame, ///< The saved game, which is continued.
    FirstLesson,
    Viewer,       ///< The replay that is open, as it was left.
    LatestReplay, ///< The replay of the session's game.
    LatestReview, ///< The replay of the session's game, with the coach's review open.
};

enum class LearnTab : std::uint8_t { Lessons, Puzzles, Today, DueToday, Openers, Glossary };

enum class DialogKind : std::uint8_t { OpenReplay, HighScores, Replays, Statistics, Settings, Help, About };

/// Somewhere that the navigator can take the player. An Opponent stands for that tab of the page that sets up a match.
using Location = std::variant<Screen, LearnTab, Opponent, DialogKind>;

} // namespace fangkuai
