#pragma once

#include "data/profile/Result.h"

#include <QMap>

namespace fangkuai {

/// The top ten results of each table and its count of wins, either of everyone or of one player. It does not grow with
/// the number of games played.
class HighScores {
public:
    static constexpr int places = 10;

    /// Adds \a result, and returns whether it has changed anything: it earns a place, or it is one more win.
    bool add(const Result& result);
    void rename(const QString& id, const QString& name);

    [[nodiscard]] QList<Result> top(Table table) const { return tables_.value(table).leaders; }
    [[nodiscard]] std::optional<Result> best(Table table) const;
    /// Returns the place of the result with this \a id, counted from 1, or nothing if it is not in a top ten.
    [[nodiscard]] std::optional<int> placeOf(const QString& id) const;
    [[nodiscard]] int wins(Table table) const { return tables_.value(table).wins; }

    friend bool operator==(const HighScores&, const HighScores&) = default;

private:
    struct TableRecords {
        QList<Result> leaders;
        int wins = 0;

        friend bool operator==(const TableRecords&, const TableRecords&) = default;
    };

    QMap<Table, TableRecords> tables_;
};

} // namespace fangkuai
