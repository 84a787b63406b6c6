#pragma once

#include "data/profile/MatchChoices.h"

#include <variant>

namespace fangkuai {

/// The locations that fill the window and have no tabs.
enum class Screen : std::uint8_t {
    Home,
    Game,      ///< Shows the session's game as it was left.
    SavedGame, ///< Continues the saved game that was played last.
    Players,
    NewPlayer, ///< Shows the players, and invites the one who was just added to type their name.
    FirstLesson,
    Viewer,       ///< Shows the open replay as it was left.
    LatestReplay, ///< Opens the replay of the session's game.
    LatestReview, ///< Opens the replay of the session's game and starts the review.
};

enum class LearnTab : std::uint8_t { Lessons, Puzzles, Today, DueToday, Openers, Glossary };

enum class DialogKind : std::uint8_t { OpenReplay, HighScores, Replays, Statistics, Settings, Help, About };

/// A destination of the navigator. An Opponent stands for that opponent's tab on the match page.
using Location = std::variant<Screen, LearnTab, Opponent, DialogKind>;

} // namespace fangkuai
