#pragma once

#include "game/core/Seating.h"

#include <QMap>
#include <QString>

namespace fangkuai {

/// How many matches each of two names has won against the other, whichever side they sat on.
class Rivalries {
public:
    /// Beyond this many pairs, the one that has played least is forgotten.
    static constexpr qsizetype mostPairs = 200;

    void noteWin(const Seating& seating, Seat winner);
    [[nodiscard]] int wins(const Seating& seating, Seat seat) const;
    [[nodiscard]] bool haveMet(const QString& one, const QString& other) const;
    /// Moves the tallies of a player who has changed their name.
    void rename(const QString& before, const QString& after);

    friend bool operator==(const Rivalries&, const Rivalries&) = default;

private:
    friend class ProgressText;

    using Wins = std::array<int, 2>;

    /// The wins of each pair. The key is the two players in sorted order, with a line end between them.
    QMap<QString, Wins> byPair_;
};

} // namespace fangkuai
