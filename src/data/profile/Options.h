#pragma once

#include "base/Language.h"
#include "data/profile/MatchChoices.h"
#include "game/core/Setup.h"

#include <QMap>

namespace fangkuai {

enum class ThemeChoice : std::uint8_t { System, Dark, Light, HighContrast, Retro, Handheld };
inline constexpr std::array allThemes{ThemeChoice::System,       ThemeChoice::Dark,  ThemeChoice::Light,
                                      ThemeChoice::HighContrast, ThemeChoice::Retro, ThemeChoice::Handheld};
enum class LegendChoice : std::uint8_t { FirstGames, Shown, Hidden };

/// All that the game remembers of a player's choices. The initial values are the defaults.
struct Options {
    /// What was last chosen for one game on the home page.
    struct GameChoice {
        int variant = 0;
        int level = 1;
        std::optional<Millis> interval;

        friend bool operator==(const GameChoice&, const GameChoice&) = default;
    };

    /// How many games LegendChoice::FirstGames means.
    static constexpr int firstGames = 3;

    Language language = systemLanguage;
    ThemeChoice theme = ThemeChoice::System;
    bool ghost = true;
    bool colourBlind = false;
    bool patterns = false;
    bool reducedMotion = false;
    LegendChoice legend = LegendChoice::FirstGames;
    /// Whether results show their expert figures.
    bool details = false;
    /// Of the effects.
    int volume = 60;
    /// Silences effects and music alike.
    bool muted = false;
    bool music = true;
    int musicVolume = 60;

    Handling handling{.dropGuard = true};
    /// Only the bindings that differ from the defaults, as Bindings spells them.
    QMap<QString, QString> keys;

    GameKind lastGame = GameKind::Classic;
    GameKind watchedGame = GameKind::Marathon;
    /// The variant of Versus is always a level of the computer's, so that it outlasts a game with a friend.
    QMap<GameKind, GameChoice> games = defaultGames();
    /// Of the last match at this computer alone, so never Remote.
    Opponent opponent = Opponent::Computer;
    /// Left and right. A guest does not get the owner's handling unasked.
    std::array<SeatChoice, 2> sides{SeatChoice(), SeatChoice{.speeds = SeatChoice::Speeds::Standard}};
    /// By Opponent, so that a child's handicap does not go on to the next match against the computer.
    std::array<Terms, allOpponents.size()> terms{};
    /// What was last typed to join a match.
    QString hostAddress;
    /// Played to their end. Each stops counting at firstGames.
    int gamesPlayed = 0;
    int gamesWithHoldPlayed = 0;
    int gamesInFramesPlayed = 0;
    /// The last that the player confirmed. None until then; empty for one who chose to give no name.
    std::optional<QString> name;
    QByteArray windowGeometry;

    /// \a kind as it was last chosen, with the player's handling.
    [[nodiscard]] Setup setupFor(GameKind kind) const;
    /// For a person at this computer.
    [[nodiscard]] Handling handlingAt(const Seating& seating, Seat seat) const;
    /// People at this computer get theirs, and computers the default.
    void giveHandling(Seating& seating) const;
    /// Of the left or right side of a match. It may be empty.
    [[nodiscard]] QString nameAt(std::size_t side) const;

    /// Games with hold, and those in frames, have keys that are new to someone who has played only the others.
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

    /// So that setupFor() gives \a variant.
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
    static QMap<GameKind, GameChoice> defaultGames()
    {
        QMap<GameKind, GameChoice> games;
        for (const GameInfo& info : allGames())
            games[info.kind] = {info.defaultVariant, info.levels.least, info.usualInterval()};
        return games;
    }
};

} // namespace fangkuai
