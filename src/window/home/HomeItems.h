#pragma once

#include "ai/exercises/Daily.h"
#include "data/profile/Result.h"
#include "window/home/GameCard.h"
#include "window/kit/Location.h"

#include <QCoreApplication>

namespace fangkuai {

class HighScores;
class Preferences;
struct LearningProgress;
struct Options;

/// A `HomeItem` says what one card of the home page starts.
struct HomeItem {
    enum class Section : std::uint8_t { Alone, Learn, Against };
    enum class Activity : std::uint8_t { Play, Watch, Browse };

    Section section = Section::Alone;
    Activity activity = Activity::Play;
    /// The game that a Play card starts. The Watch card uses Options::watchedGame instead.
    GameKind kind = GameKind::Classic;
    /// The location that a Browse card, which has no game, leads to.
    Location location = LearnTab::Lessons;

    [[nodiscard]] bool isPlayed() const { return activity == Activity::Play; }
    [[nodiscard]] bool isHalfCard() const { return section == Section::Learn || activity == Activity::Browse; }
    [[nodiscard]] Table tableIn(const Options& options) const;
};

/// `HomeItems` lists the cards of the home page, and supplies their texts and options.
class HomeItems {
    Q_DECLARE_TR_FUNCTIONS(HomeItems)

public:
    /// Returns the items in the order of the page.
    static QList<HomeItem> all();
    /// Returns the content of a card that plays or watches a game.
    static GameCard::Content contentOf(const HomeItem& item, const Options& options, const HighScores& scores);
    /// Returns the content of the Browse card that leads to \a location.
    static GameCard::Content contentOfLocation(Location location, const LearningProgress& learning,
                                               exercises::Day today);
    static GameCard::Content contentToContinue(const Match& saved);
    static GameCard::Content contentOfFirstLesson();
    static GameCard::Content contentOfDue(int count);
    static void addOptions(GameCard& card, const HomeItem& item, Preferences& preferences);

private:
    static void addSpeed(GameCard& card, GameKind kind, Preferences& preferences);
};

} // namespace fangkuai
