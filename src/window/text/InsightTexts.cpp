#include "window/text/InsightTexts.h"

#include "base/Text.h"
#include "window/text/CoachTexts.h"
#include "window/text/Numbers.h"

#include <QLocale>

namespace fangkuai {

Unit unitOf(Measure measure, Ranking ranking)
{
    if (measure == Measure::Rounds)
        return Unit::Percent;
    if (measure != Measure::Result)
        return measure == Measure::Accuracy ? Unit::Accuracy : Unit::Rate;
    switch (ranking) {
    case Ranking::Time:
        return Unit::Milliseconds;
    case Ranking::Grade:
        return Unit::Grade;
    case Ranking::Wins:
        return Unit::Percent;
    case Ranking::None:
    case Ranking::Score:
        break;
    }
    return Unit::Points;
}

QString InsightTexts::title(Measure measure, Ranking ranking)
{
    switch (unitOf(measure, ranking)) {
    case Unit::Points:
        return tr("Score");
    case Unit::Milliseconds:
        return tr("Time");
    case Unit::Grade:
        return tr("Grade");
    case Unit::Percent:
        return measure == Measure::Rounds ? tr("Rounds won") : tr("Matches won");
    case Unit::Rate:
        if (measure == Measure::Attack)
            return tr("Attack a minute");
        return measure == Measure::Speed ? tr("Pieces a second") : tr("Keys a piece");
    case Unit::Accuracy:
        return tr("Accuracy");
    }
    return {};
}

QString InsightTexts::absence(Measure measure, Ranking ranking)
{
    if (measure == Measure::Rounds || measure == Measure::Attack)
        return tr("Shows once you open a match of yours.");
    if (measure != Measure::Result)
        return tr("Shows after your next full game.");
    return ranking == Ranking::Time ? tr("Shows once you reach the goal.") : tr("Shows once you score.");
}

QString InsightTexts::figure(double value, Unit unit)
{
    if (unit == Unit::Milliseconds)
        return timeText(Millis(qRound64(value)), TimeDetail::Tenths);
    return unit == Unit::Rate ? rateText(value, 1) : roundFigure(value, unit);
}

QString InsightTexts::roundFigure(double value, Unit unit)
{
    const qint64 whole = qRound64(value);
    switch (unit) {
    case Unit::Milliseconds:
        return timeText(Millis(whole));
    case Unit::Grade:
        return whole <= static_cast<qint64>(Grade::GM) ? toQString(nameOf(static_cast<Grade>(whole))) : QString();
    case Unit::Percent:
        return numberText(whole) + QLocale().percent();
    case Unit::Rate:
        return QLocale().toString(value, 'f', 1);
    case Unit::Points:
    case Unit::Accuracy:
        break;
    }
    return numberText(whole);
}

QString InsightTexts::averaging(const Trend& trend, const Trend::Point& point)
{
    const int games = std::min(trend.window, point.game);
    return games == 1 ? tr("first game") : tr("average of last %1", "so many games").arg(numberText(games));
}

QString InsightTexts::best(double value, Unit unit)
{
    return tr("Best: %1").arg(figure(value, unit));
}

QString InsightTexts::game(const Trend::Point& point)
{
    return tr("Game %1").arg(numberText(point.game)) + " · " + dayText(point.date);
}

QString InsightTexts::basis(const MistakeRates& rates)
{
    if (rates.gamesLately == 0)
        return tr("The coach goes through each game that you finish. Your mistakes will be counted here.");
    if (rates.gamesEarlier > 0) {
        return tr("Mistakes in 100 pieces: your last %1 games against the %2 before them.")
            .arg(rates.gamesLately)
            .arg(rates.gamesEarlier);
    }
    const int missing = 2 * MistakeRates::leastGames - rates.gamesLately;
    const QString outlook = missing > 0
        ? tr("It takes %n more game(s) to tell which are getting rarer.", nullptr, missing)
        : tr("It takes more pieces to tell which are getting rarer.");
    return tr("Mistakes in 100 pieces, over %n game(s). %1", nullptr, rates.gamesLately).arg(outlook);
}

QString InsightTexts::kind(const MistakeRates::Row& row)
{
    return row.reason ? CoachTexts::reason(*row.reason) : tr("All kinds");
}

QString InsightTexts::change(MistakeRates::Change change)
{
    switch (change) {
    case MistakeRates::Change::Rarer:
        return tr("↓ Rarer");
    case MistakeRates::Change::Commoner:
        return tr("↑ More often");
    case MistakeRates::Change::Unclear:
        break;
    }
    return tr("Not clear");
}

} // namespace fangkuai
