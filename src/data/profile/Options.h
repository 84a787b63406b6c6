#pragma once

#include "base/Language.h"
#include "data/profile/CustomGame.h"
#include "data/profile/MatchChoices.h"
#include "data/profile/Roster.h"
#include "game/core/BlockStyle.h"
#include "game/core/Setup.h"

#include <QMap>

namespace fangkuai {

enum class ThemeChoice : std::uint8_t { System, Dark, Light, HighContrast, Retro, Handheld };
inline constexpr std::array allThemes{ThemeChoice::System,       ThemeChoice::Dark,  ThemeChoice::Light,
                                      ThemeChoice::HighContrast, ThemeChoice::Retro, ThemeChoice::Handheld};
enum class LegendChoice : std::uint8_t { FirstGames, Shown, Hidden };
/// What a player did last, from which the home page takes their next step.
enum class Activity : std::uint8_t { BeganGame, FinishedGame, BeganLesson, Journey };

/// The choices that belong to the computer, and so stay as they are when another player takes over.
struct SharedOptions {
    /// The player with whom the next launch begins.
    PlayerId lastPlayer;
    QByteArray windowGeometry;
    /// The volume of the sound effects, from 0 to 100.
    int volume = 60;
    int musicVolume = 60;
    /// Whether both the effects and the music are silenced.
    bool muted = false;

    friend bool operator==(const SharedOptions&, const SharedOptions&) = default;
};

/// All that the game remembers of a player's choices. The initial values are the defaults.
struct Options : SharedOptions {
    /// What was last chosen for one game on its card.
    struct GameChoice {
        int variant = 0;
        int level = 1;
        std::optional<Millis> interval;

        friend bool operator==(const GameChoice&, const GameChoice&) = default;
    };

    /// The number of games for which LegendChoice::FirstGames shows the legend.
    static constexpr int firstGames = 3;

    Language language = systemLanguage;
    ThemeChoice theme = ThemeChoice::System;
    BlockStyle blockStyle = BlockStyle::Glaze;
    bool ghost = true;
    bool colourBlind = false;
    bool patterns = false;
    bool reducedMotion = false;
    LegendChoice legend = LegendChoice::FirstGames;
    /// Whether results and matches show their expert figures.
    bool details = false;
    bool music = true;

    Handling handling{.dropGuard = true};
    /// The key bindings that differ from the defaults, in the text form that Bindings uses.
    QMap<QString, QString> keys;

    GameKind lastGame = GameKind::Classic;
    Activity lastActivity = Activity::Journey;
    /// The game that the home page always offers first, if the player has pinned one.
    std::optional<GameKind> pinnedGame;
    GameKind watchedGame = GameKind::Marathon;
    /// The last choices for each game. The variant of Versus is always one of the computer's levels, so that the level
    /// is remembered across a match with a friend.
    QMap<GameKind, GameChoice> games = defaultGames();
    /// The opponent in the last match that did not use the network, so it is never Remote.
    Opponent opponent = Opponent::Computer;
    /// The left and the right side of a match. By default a guest gets the standard handling, and not the owner's.
    std::array<SeatChoice, 2> sides{SeatChoice(),
                                    SeatChoice{.sitter = sitters::Guest(), .speeds = SeatChoice::Speeds::Standard}};
    /// The terms for each Opponent, so that a child's handicap does not carry over to a match against the computer.
    std::array<MatchTerms, allOpponents.size()> terms{};
    /// The custom game that was last played.
    CustomGame custom;
    RuleSet practiceRules = rulesets::modern;
    GarbageFeed practiceFeed;
    /// The name under which the player appears in imported games, or empty if they have not said.
    QString onlineName;
    /// The address that was last typed to join a match.
    QString hostAddress;
    /// These three count the games that were played to their end, up to `firstGames`.
    int gamesPlayed = 0;
    int gamesWithHoldPlayed = 0;
    int gamesInFramesPlayed = 0;
    /// The player's name. It is unset until they have been asked, and empty if they chose to give none.
    std::optional<QString> name;
    int sealColour = 0;
    /// Whether the player has been removed. Their files stay, so that they can be brought back.
    bool isRemoved = false;

    /// Whether the player has said that they are the one called \a importedName in imported games.
    [[nodiscard]] bool isOnlineName(const QString& importedName) const;
    [[nodiscard]] Player asPlayer(const PlayerId& id) const;

    // In these five, the current player of \a roster must be the one whose options these are.

    /// Returns the setup for \a kind as it was last chosen, with everyone's name and handling.
    [[nodiscard]] Setup setupFor(GameKind kind, const Roster& roster = {}) const;
    /// Returns \a stage with the player in it. If two play it, their partner is whoever sat opposite in the last match.
    [[nodiscard]] Setup seatedIn(Setup stage, const Roster& roster = {}) const;
    /// Returns the handling for the person at this computer who has \a seat.
    [[nodiscard]] Handling handlingAt(const Seating& seating, Seat seat, const Roster& roster = {}) const;
    /// Gives each person at this computer their handling, and every other seat the default.
    void giveHandling(Seating& seating, const Roster& roster = {}) const;
    /// Returns who has the left (0) or right (1) side when two people play, or nothing for a guest. A guest also stands
    /// in for a player who has been removed, or who has the other side already.
    [[nodiscard]] std::optional<Player> playerAt(std::size_t side, const Roster& roster) const;
    /// Seats \a sitter at \a side. A player who has the other side changes places with whoever is there.
    void chooseSitter(std::size_t side, const Sitter& sitter);

    /// Whether \a kind shows the legend of keys. Games with hold, and games that run in frames, are counted apart,
    /// because they have keys that are new to someone who has played only the others.
    [[nodiscard]] bool showsLegend(GameKind kind) const
    {
        const Rules& rules = *infoOf(kind).rules;
        const int played = rules.frames() != nullptr ? gamesInFramesPlayed
            : rules.allows(Action::Hold)             ? gamesWithHoldPlayed
                                                     : gamesPlayed;
        return legend == LegendChoice::FirstGames ? played < firstGames : legend == LegendChoice::Shown;
    }

    void countGame(GameKind kind)
    {
        gamesPlayed = std::min(gamesPlayed + 1, firstGames);
        if (infoOf(kind).rules->allows(Action::Hold))
            gamesWithHoldPlayed = std::min(gamesWithHoldPlayed + 1, firstGames);
        if (infoOf(kind).rules->frames() != nullptr)
            gamesInFramesPlayed = std::min(gamesInFramesPlayed + 1, firstGames);
    }

    /// Remembers \a variant, so that setupFor() uses it. In Versus this also chooses the opponent.
    void chooseVariant(GameKind kind, int variant)
    {
        const bool isVersus = infoOf(kind).hasTwoSeats();
        if (isVersus)
            opponent = variant == Variant::twoPeople ? Opponent::Friend : Opponent::Computer;
        if (!isVersus || opponent == Opponent::Computer)
            games[kind].variant = variant;
    }

    friend bool operator==(const Options&, const Options&) = default;

private:
    void seatPeople(Seating& seating, const Roster& roster) const;

    static QMap<GameKind, GameChoice> defaultGames()
    {
        QMap<GameKind, GameChoice> games;
        for (const GameInfo& info : allGames())
            games[info.kind] = {info.defaultVariant, info.levels.least, info.usualInterval()};
        return games;
    }
};

} // namespace fangkuai
