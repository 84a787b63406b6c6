#pragma once

#include "ai/coach/Summary.h"
#include "data/profile/PlayerId.h"
#include "game/core/Match.h"

#include <QList>
#include <QString>

namespace fangkuai {

/// One list of records: a game in one of its variants.
struct Table {
    GameKind kind = GameKind::Classic;
    int variant = 0;

    static Table of(const Setup& setup) { return {setup.kind, setup.variant().number}; }
    /// Returns every table that can have records, in the order of the menu.
    static QList<Table> all();

    [[nodiscard]] Ranking ranking() const { return infoOf(kind).ranking; }
    friend auto operator<=>(Table, Table) = default;
};

/// How one finished game went.
struct Result {
    /// The names and the rounds won in a match between two people.
    struct HeadToHead {
        /// In both arrays the viewpoint's seat comes first. Either name may be empty.
        std::array<QString, 2> names{};
        std::array<int, 2> rounds{};

        friend bool operator==(const HeadToHead&, const HeadToHead&) = default;
    };

    /// How much was played.
    struct Totals {
        int pieces = 0;
        int lines = 0;
        Millis time{};

        friend bool operator==(const Totals&, const Totals&) = default;
    };

    /// The id is the same in the saved game, the replay, the scores and the history, so no game counts twice.
    QString id{};
    Table table{};
    bool ranked = false;
    /// Whether the viewpoint's seat reached the goal.
    bool completed = false;
    qint64 score = 0;
    int lines = 0;
    int pieces = 0;
    Millis time{};
    std::chrono::sys_seconds date{};
    QList<Millis> splits{};
    QString name{};
    /// Results from older releases have no player. They are the first player's, but keep the names that they have.
    std::optional<PlayerId> player{};
    /// The grade and the last level are set only in a game that is ranked by grade.
    std::optional<Grade> grade{};
    std::optional<int> level{};
    /// Results from older releases have neither keys nor faults, and only some rules judge finesse.
    std::optional<int> keys{};
    std::optional<int> finesseFaults{};
    /// This is set for a match between two people, unless an older release stored it.
    std::optional<HeadToHead> headToHead{};
    /// What the player played themselves, from Match::ownTotals(). It is set only for a match or a game that was taken
    /// over, and not in results from older releases.
    std::optional<Totals> own{};
    /// Whether the match would be ranked if it had been played for the usual number of rounds.
    bool rankedButForRounds = false;
    /// Whether the game was played elsewhere. It then has no replay here, and counts only toward its own insights.
    bool isImported = false;
    /// The rows of attack, which only the rounds of imported matches record.
    std::optional<int> attack{};
    /// The id of the stage, if the game was one of the journey.
    QString stage{};
    /// The coach's review. It is made later and stored on a line of its own, so only History fills it in.
    std::optional<coach::Summary> review{};

    static Result of(const Match& match, const QString& id, std::chrono::sys_seconds date);

    [[nodiscard]] PlayerId owner() const { return player.value_or(PlayerId()); }
    /// Returns what counts toward the player's statistics.
    [[nodiscard]] Totals ownTotals() const { return own.value_or(Totals{pieces, lines, time}); }
    /// Whether the computer, a replay or other people played all of it, so that it is none of the player's games.
    [[nodiscard]] bool isSomeoneElses() const { return own == Totals(); }
    /// Whether the result may enter a table of records.
    [[nodiscard]] bool counts() const;
    /// Returns the figure that ranks it first, in the unit of MedalFigures. For a win, that is its time.
    [[nodiscard]] qint64 figure() const;
    /// Whether it ranks above \a other. Of two results that tie, the earlier ranks higher.
    [[nodiscard]] bool beats(const Result& other) const;

    friend bool operator==(const Result&, const Result&) = default;
};

} // namespace fangkuai
