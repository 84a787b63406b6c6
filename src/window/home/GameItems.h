#pragma once

#include "data/profile/Options.h"
#include "data/profile/Result.h"
#include "window/home/GameCard.h"

#include <QCoreApplication>

namespace fangkuai {

class HighScores;
class Preferences;

/// Says what one card of the games page starts.
struct GameItem {
    /// The card for watching the computer has no game of its own, and uses Options::watchedGame.
    std::optional<GameKind> game;

    [[nodiscard]] Table tableIn(const Options& options) const;

    friend bool operator==(const GameItem&, const GameItem&) = default;
};

/// Lists the cards of the games page, and supplies their texts and options.
class GameItems {
    Q_DECLARE_TR_FUNCTIONS(GameItems)

public:
    /// Returns the items in the order of the page.
    static QList<GameItem> all();
    /// \a unfinished is the game of this kind that the player has left, or null.
    static GameCard::Content contentOf(const GameItem& item, const Options& options, const HighScores& bests,
                                       const Match* unfinished);
    static void addOptions(GameCard& card, const GameItem& item, Preferences& preferences);

private:
    static void addSpeed(GameCard& card, GameKind kind, Preferences& preferences);
};

} // namespace fangkuai
