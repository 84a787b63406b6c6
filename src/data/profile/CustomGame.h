#pragma once

#include "game/core/Setup.h"

#include <QString>

namespace fangkuai {

/// The choices for a game that a player has made up. It is never ranked.
struct CustomGame {
    /// The longest name, in Unicode characters.
    static constexpr qsizetype longestName = 40;
    static constexpr Range<int> linesRange{1, 1000};
    static constexpr Range<int> secondsRange{10, 3600};

    RuleSet rules = rulesets::modern;
    /// The goal is Survive, ClearLines, DigRows or PlayFor.
    Goal goal = goals::Survive();
    int level = 1;
    bool speedsUp = true;
    GarbageFeed feed{};

    [[nodiscard]] Setup setup() const
    {
        Setup setup = Setup::of(GameKind::Custom);
        setup.rules = rules;
        setup.goal = goal;
        setup.level = level;
        setup.speedsUp = speedsUp;
        setup.feed = feed;
        return setup;
    }

    friend bool operator==(const CustomGame&, const CustomGame&) = default;
};

/// A custom game as it is kept or sent.
struct NamedGame {
    QString name;
    CustomGame game;

    friend bool operator==(const NamedGame&, const NamedGame&) = default;
};

} // namespace fangkuai
