#pragma once

#include "data/profile/MatchChoices.h"
#include "data/profile/Rivalries.h"

#include <QCoreApplication>

namespace fangkuai {

/// Describes the terms of a match, and how its players stand against each other.
class MatchTexts {
    Q_DECLARE_TR_FUNCTIONS(MatchTexts)

public:
    static QString speeds(SeatChoice::Speeds speeds);
    /// Says what \a handicap does to each player, and which of the computer's levels it would even out.
    static QString handicap(const Seating& seating, std::optional<Handicap> handicap);
    /// Says how many matches each player has won, or returns an empty string if the two have finished none.
    static QString tally(const Seating& seating, const Rivalries& rivalries);
};

} // namespace fangkuai
