#include "data/profile/Feats.h"

#include "data/profile/Awards.h"
#include "data/profile/Result.h"
#include "game/core/Match.h"

#include <QDateTime>

#include <algorithm>

namespace fangkuai {
namespace {

std::chrono::sys_days localDayOf(std::chrono::sys_seconds date)
{
    const QDate day = QDateTime::fromSecsSinceEpoch(date.time_since_epoch().count()).date();
    return std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(day)));
}

} // namespace

void Feats::add(Feat feat, int count)
{
    constexpr qint64 most = 999'999'999;
    raise(feat, static_cast<int>(std::min(qint64{(*this)[feat]} + count, most)));
}

void Feats::raise(Feat feat, int figure)
{
    figures[indexOf(feat)] = std::max((*this)[feat], figure);
}

void Feats::note(const Result& result)
{
    const Result::Totals own = result.ownTotals();
    if (result.isImported || own.pieces == 0)
        return;
    add(Feat::Games, 1);
    add(Feat::Lines, own.lines);
    add(Feat::Seconds, static_cast<int>(std::chrono::round<std::chrono::seconds>(own.time).count()));
    noteDay(localDayOf(result.date));
    if (const std::optional<Medal> medal = medalOf(result))
        raise(Feat::Medal, static_cast<int>(indexOf(*medal)) + 1);
    if (!result.completed)
        return;

    const Variant& variant = *infoOf(result.table.kind).variant(result.table.variant);
    if (std::holds_alternative<goals::WinRounds>(variant.goal))
        add(Feat::Wins, 1);
    if (variant.rival.animal && result.ranked)
        raise(Feat::Animal, static_cast<int>(indexOf(*variant.rival.animal)) + 1);
    if (result.table == Table{GameKind::Journey, Variant::together})
        add(Feat::StagesTogether, 1);
}

void Feats::note(const Match& match, Seat seat)
{
    if (!match.seating().isLocal(seat) || match.takenOverAt())
        return;
    const Tally& tally = match.game(seat).tally();
    const auto& spins = tally.clears[indexOf(Spin::Full)];
    add(Feat::Quads, tally.clearsOf(4));
    add(Feat::TSpins, spins[1] + spins[2] + spins[3]);
    // A stage's board is not of the player's own choosing.
    const bool isPrepared = match.setup().start != StartingPosition() && match.setup().kind != GameKind::Journey;
    add(Feat::PerfectClears, isPrepared ? 0 : tally.perfectClears);
    add(Feat::BackToBacks, tally.backToBacks);
    // A tally counts a combo from its second clear.
    raise(Feat::Combo, tally.lines > 0 ? tally.longestCombo + 1 : 0);

    const Goal& goal = match.setup().goal;
    if (std::holds_alternative<goals::FreeLanterns>(goal))
        add(Feat::Lanterns, match.goalCells(seat).done());
    if (match.isWonBy(seat) && std::holds_alternative<goals::FillPicture>(goal))
        add(Feat::Pictures, 1);
    else if (match.isWonBy(seat) && match.game(seat).wasInDanger())
        add(Feat::WinsFromTheBrink, 1);
}

void Feats::merge(const Feats& other)
{
    std::ranges::transform(figures, other.figures, figures.begin(), std::ranges::max);
    if (std::tie(other.lastDay, other.run) > std::tie(lastDay, run)) {
        lastDay = other.lastDay;
        run = other.run;
    }
    includesPast = includesPast || other.includesPast;
}

void Feats::noteDay(std::chrono::sys_days day)
{
    if (day == lastDay)
        return;
    run = day == lastDay + std::chrono::days(1) ? run + 1 : 1;
    lastDay = day;
    add(Feat::Days, 1);
    raise(Feat::DaysRunning, run);
}

} // namespace fangkuai
