#pragma once

#include "base/Failure.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace fangkuai::ttr {

class Game;

/// Compares a game that was played again with what its file says of it. The score counts every row of every drop, so
/// hardly any difference in the rules gets past that.
class Check {
    Q_DECLARE_TR_FUNCTIONS(ttr::Check)

public:
    /// Returns the first difference from the file's \a statistics, or from its \a snapshot unless that is empty.
    static std::optional<Failure> difference(const Game& game, const QJsonObject& statistics,
                                             const QJsonObject& snapshot);

private:
    static std::optional<Failure> inStatistics(const Game& game, const QJsonObject& statistics);
    static std::optional<Failure> inSnapshot(const Game& game, const QJsonObject& snapshot);
};

} // namespace fangkuai::ttr
