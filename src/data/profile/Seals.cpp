#include "data/profile/Seals.h"

#include <QCoreApplication>

#include <algorithm>

namespace fangkuai {

QString Seal::inscription() const
{
    return QCoreApplication::translate("Seal", words);
}

std::span<const Seal> allSeals()
{
    static constexpr auto seals = std::to_array<Seal>({
        {Feat::Games, 1, QT_TRANSLATE_NOOP("Seal", "FIRST STEP")},
        {Feat::Games, 10, QT_TRANSLATE_NOOP("Seal", "TEN GAMES")},
        {Feat::Games, 100, QT_TRANSLATE_NOOP("Seal", "OLD HAND")},
        {Feat::Lines, 10, QT_TRANSLATE_NOOP("Seal", "TEN LINES")},
        {Feat::Lines, 100, QT_TRANSLATE_NOOP("Seal", "100 LINES")},
        {Feat::Lines, 1'000, QT_TRANSLATE_NOOP("Seal", "1000 LINES")},
        {Feat::Lines, 10'000, QT_TRANSLATE_NOOP("Seal", "LONG RIVER")},
        {Feat::Seconds, 3'600, QT_TRANSLATE_NOOP("Seal", "ONE HOUR")},
        {Feat::Seconds, 36'000, QT_TRANSLATE_NOOP("Seal", "TEN HOURS")},
        {Feat::Days, 7, QT_TRANSLATE_NOOP("Seal", "GOOD GUEST")},
        {Feat::Days, 30, QT_TRANSLATE_NOOP("Seal", "OLD FRIEND")},
        {Feat::DaysRunning, 3, QT_TRANSLATE_NOOP("Seal", "THREE DAYS")},
        {Feat::DaysRunning, 7, QT_TRANSLATE_NOOP("Seal", "FULL WEEK")},
        {Feat::Lanterns, 25, QT_TRANSLATE_NOOP("Seal", "LAMP LIGHT")},
        {Feat::Pictures, 5, QT_TRANSLATE_NOOP("Seal", "FINE BRUSH")},
        {Feat::Comebacks, 1, QT_TRANSLATE_NOOP("Seal", "TRY AGAIN")},
        {Feat::StagesTogether, 1, QT_TRANSLATE_NOOP("Seal", "ONE BOAT")},
        {Feat::Places, 1, QT_TRANSLATE_NOOP("Seal", "SET SAIL")},
        {Feat::Places, 3, QT_TRANSLATE_NOOP("Seal", "HALF WAY")},
        {Feat::Places, 6, QT_TRANSLATE_NOOP("Seal", "DRAGON GATE")},
        {Feat::Stars, 50, QT_TRANSLATE_NOOP("Seal", "STAR LIGHT")},
        {Feat::Stars, 150, QT_TRANSLATE_NOOP("Seal", "MILKY WAY")},
        {Feat::Quads, 1, QT_TRANSLATE_NOOP("Seal", "FIRST QUAD")},
        {Feat::Quads, 25, QT_TRANSLATE_NOOP("Seal", "FOUR SEAS")},
        {Feat::Quads, 250, QT_TRANSLATE_NOOP("Seal", "FOUR WINDS")},
        {Feat::BackToBacks, 1, QT_TRANSLATE_NOOP("Seal", "ONE MORE")},
        {Feat::Combo, 5, QT_TRANSLATE_NOOP("Seal", "FIVE FOLD")},
        {Feat::TSpins, 1, QT_TRANSLATE_NOOP("Seal", "NEAT TURN")},
        {Feat::TSpins, 50, QT_TRANSLATE_NOOP("Seal", "WHIRL WIND")},
        {Feat::PerfectClears, 1, QT_TRANSLATE_NOOP("Seal", "CLEAR SKY")},
        {Feat::Medal, 1, QT_TRANSLATE_NOOP("Seal", "BRONZE MEDAL")},
        {Feat::Medal, 3, QT_TRANSLATE_NOOP("Seal", "GOLD MEDAL")},
        {Feat::Wins, 1, QT_TRANSLATE_NOOP("Seal", "FIRST WIN")},
        {Feat::Wins, 10, QT_TRANSLATE_NOOP("Seal", "TEN WINS")},
        {Feat::WinsFromTheBrink, 1, QT_TRANSLATE_NOOP("Seal", "CLOSE CALL")},
        {Feat::Animal, 5, QT_TRANSLATE_NOOP("Seal", "RAT TAMER")},
        {Feat::Animal, 12, QT_TRANSLATE_NOOP("Seal", "DRAGON TAMER")},
        {Feat::Lessons, 1, QT_TRANSLATE_NOOP("Seal", "FIRST CLASS")},
        {Feat::Lessons, 25, QT_TRANSLATE_NOOP("Seal", "GOOD PUPIL")},
        {Feat::Puzzles, 20, QT_TRANSLATE_NOOP("Seal", "SHARP EYE")},
    });
    return seals;
}

QList<Seal> sealsEarnedBetween(const Feats& before, const Feats& after)
{
    QList<Seal> earned;
    std::ranges::copy_if(allSeals(), std::back_inserter(earned),
                         [&](const Seal& seal) { return seal.isEarnedBy(after) && !seal.isEarnedBy(before); });
    return earned;
}

std::optional<Seal> sealApproachedBetween(const Feats& before, const Feats& after)
{
    const auto shareOf = [&](const Seal& seal) { return static_cast<double>(after[seal.feat]) / seal.needed; };
    std::optional<Seal> nearest;
    for (const Seal& seal : allSeals()) {
        const bool hasGrown = seal.isCount() && after[seal.feat] > before[seal.feat];
        if (hasGrown && !seal.isEarnedBy(after) && (!nearest || shareOf(seal) > shareOf(*nearest)))
            nearest = seal;
    }
    return nearest;
}

} // namespace fangkuai
