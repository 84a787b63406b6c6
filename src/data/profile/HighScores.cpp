#include "data/profile/HighScores.h"

#include <algorithm>

namespace fangkuai {

bool HighScores::add(const Result& result)
{
    if (!result.counts())
        return false;
    auto& [leaders, wins] = tables_[result.table];
    const bool isWin = result.table.ranking() == Ranking::Wins;
    wins += isWin ? 1 : 0;

    const auto index = std::ranges::upper_bound(leaders, result, &Result::beats) - leaders.begin();
    if (index == places)
        return isWin;
    leaders.insert(index, result);
    if (leaders.size() > places)
        leaders.removeLast();
    return true;
}

void HighScores::rename(const QString& id, const QString& name)
{
    for (TableRecords& records : tables_) {
        if (const auto found = std::ranges::find(records.leaders, id, &Result::id); found != records.leaders.end())
            found->name = name;
    }
}

std::optional<Result> HighScores::best(Table table) const
{
    const QList<Result> leaders = top(table);
    return leaders.isEmpty() ? std::nullopt : std::optional(leaders.first());
}

std::optional<int> HighScores::placeOf(const QString& id) const
{
    for (const TableRecords& records : tables_) {
        if (const auto found = std::ranges::find(records.leaders, id, &Result::id); found != records.leaders.end())
            return static_cast<int>(found - records.leaders.begin()) + 1;
    }
    return std::nullopt;
}

} // namespace fangkuai
