#pragma once

#include "data/profile/MatchChoices.h"
#include "data/profile/Rivalries.h"

#include <QCoreApplication>

namespace fangkuai {

/// The terms of a match, and how its players stand.
class MatchTexts {
    Q_DECLARE_TR_FUNCTIONS(MatchTexts)

public:
    static QString speeds(SeatChoice::Speeds speeds);
    /// What it does to each of the two, and whom it would make even.
    static QString handicap(const Seating& seating, std::optional<Handicap> handicap);
    /// Empty if the two have finished no match.
    static QString tally(const Seating& seating, const Rivalries& rivalries);
};

} // namespace fangkuai
