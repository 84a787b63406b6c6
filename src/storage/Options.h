#pragma once

#include "core/Catalog.h"
#include "language/Translations.h"

#include <QMap>

namespace fangkuai {

enum class ThemeChoice : std::uint8_t { System, Dark, Light, HighContrast, Retro };

/// All that the game remembers of a player's choices. The initial values are the defaults.
struct Options {
    /// What was last chosen for one game on the start page.
    struct GameChoice {
        int variant = 0;
        int level = 1;
        std::optional<Millis> interval;

        friend bool operator==(const GameChoice&, const GameChoice&) = default;
    };

    Language language = Language::System;
    ThemeChoice theme = ThemeChoice::System;
    bool ghost = true;
    bool colourBlind = false;
    bool patterns = false;
    bool reducedMotion = false;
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
    QMap<GameKind, GameChoice> games = defaultGames();
    /// The last that the player confirmed. None until then; empty for one who chose to give no name.
    std::optional<QString> name;
    QByteArray windowGeometry;

    /// \a kind as it was last chosen, with the player's handling.
    [[nodiscard]] Setup setupFor(GameKind kind) const
    {
        const GameChoice choice = games[kind];
        return {kind, choice.variant, choice.level, choice.interval, 0, false, {handling, handling}};
    }

    friend bool operator==(const Options&, const Options&) = default;

private:
    static QMap<GameKind, GameChoice> defaultGames()
    {
        QMap<GameKind, GameChoice> games;
        for (const GameInfo& info : allGames()) {
            games[info.kind] = {info.variants.front(), info.levels.least,
                                info.adjustableInterval ? info.rules->interval : std::nullopt};
        }
        return games;
    }
};

} // namespace fangkuai
