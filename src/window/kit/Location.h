#pragma once

#include "data/profile/MatchChoices.h"

#include <variant>

namespace fangkuai {

/// The locations that are no tab of a page.
enum class Screen : std::uint8_t {
    Home,
    Games,
    Players,
    NewPlayer,    ///< Shows the players, and invites the one who was just added to type their name.
    NextLesson,   ///< Begins the first lesson that the player has yet to pass.
    LatestReplay, ///< Opens the replay of the session's game.
    LatestReview, ///< Opens the replay of the session's game and starts the review.
    Rounds,       ///< Names the list of an imported match's rounds. Only opening a file leads there.
    Odds,         ///< Shows the odds and the solutions of the board in Practice.
};

enum class JourneyTab : std::uint8_t { Scroll, Album };
enum class LearnTab : std::uint8_t { Lessons, Puzzles, Today, Openers, Glossary };
enum class CustomTab : std::uint8_t { Game, Practice };
enum class RecordsTab : std::uint8_t { HighScores, Replays, Insights };
enum class SettingsTab : std::uint8_t { Look, Keys, Handling, Help };

/// A destination of the navigator. An Opponent stands for that opponent's tab on the match page.
using Location = std::variant<Screen, JourneyTab, LearnTab, Opponent, CustomTab, RecordsTab, SettingsTab>;

} // namespace fangkuai
