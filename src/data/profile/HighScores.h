#pragma once

#include "data/profile/Result.h"

#include <QMap>

namespace fangkuai {

/// The top ten of each table, and its count of wins. It stays as small as that, however many games were played.
class HighScores {
public:
    static constexpr int places = 10;

    /// Returns whether \a result is one to keep: it earns a place, or is a win, of which all are counted.
    bool add(const Result& result);
    void rename(const QString& id, const QString& name);

    [[nodiscard]] QList<Result> top(Table table) const { return tables_.value(table).leaders; }
    [[nodiscard]] std::optional<Result> best(Table table) const;
    /// From 1; none if it is not in its top ten.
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
