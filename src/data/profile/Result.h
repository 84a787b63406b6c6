#pragma once

#include "ai/coach/Summary.h"
#include "game/core/Match.h"

#include <QList>
#include <QString>

namespace fangkuai {

/// One list of records: a game in one of its variants.
struct Table {
    GameKind kind = GameKind::Classic;
    int variant = 0;

    static Table of(const Setup& setup) { return {setup.kind, setup.variant().number}; }
    /// Every table that can have records, in the order of the menu.
    static QList<Table> all();

    [[nodiscard]] Ranking ranking() const { return infoOf(kind).ranking; }
    friend auto operator<=>(Table, Table) = default;
};

/// How one finished game went.
struct Result {
    /// Of a match between two people.
    struct Duel {
        /// The viewpoint's first. Either name may be empty.
        std::array<QString, 2> names{};
        std::array<int, 2> rounds{};

        friend bool operator==(const Duel&, const Duel&) = default;
    };

    /// How much the player played.
    struct Totals {
        int pieces = 0;
        int lines = 0;
        Millis time{};

        friend bool operator==(const Totals&, const Totals&) = default;
    };

    /// The same in the saved game, the replay, the scores and the history, so that no game counts twice.
    QString id{};
    Table table{};
    bool ranked = false;
    /// The viewpoint reached the goal.
    bool completed = false;
    qint64 score = 0;
    int lines = 0;
    int pieces = 0;
    Millis time{};
    std::chrono::sys_seconds date{};
    QList<Millis> splits{};
    QString name{};
    /// Both only in a game that is ranked by grade.
    std::optional<Grade> grade{};
    std::optional<int> level{};
    /// Older results have neither, and only some rules judge finesse.
    std::optional<int> keys{};
    std::optional<int> finesseFaults{};
    /// Older results have none.
    std::optional<Duel> duel{};
    /// As Match::ownTotals() has it. Only a match or a game that was taken over has it, and older ones do not.
    std::optional<Totals> own{};
    /// The match would be ranked if it had been played for the usual number of rounds.
    bool rankedButForRounds = false;
    /// It comes later, and is not part of the text: only the History knows it.
    std::optional<coach::Summary> review{};

    static Result of(const Match& match, const QString& id, std::chrono::sys_seconds date);

    /// What counts toward the player's totals.
    [[nodiscard]] Totals ownTotals() const { return own.value_or(Totals{pieces, lines, time}); }
    /// Whether the computer or a replay played all of it, so that it is none of the player's games.
    [[nodiscard]] bool isSomeoneElses() const { return own == Totals(); }
    /// Whether it belongs in a table at all.
    [[nodiscard]] bool counts() const;
    /// What it is ranked by first, as MedalFigures has it; for a win, its time.
    [[nodiscard]] qint64 figure() const;
    /// Of two that tie, the earlier stands first.
    [[nodiscard]] bool beats(const Result& other) const;

    friend bool operator==(const Result&, const Result&) = default;
};

/// All that is filed of one game.
struct FinishedGame {
    Result result;
    QByteArray replay;
};

} // namespace fangkuai
