#include "wording/ResultTexts.h"

#include "storage/HighScores.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"
#include "wording/PlayTexts.h"

#include <QLocale>

namespace fangkuai {
namespace {

/// As MedalMark has it.
qint64 figureOf(const Result& result)
{
    return result.table.ranking() == Ranking::Time ? result.time.count() : result.score;
}

} // namespace

QString ResultTexts::medal(Medal medal)
{
    switch (medal) {
    case Medal::Bronze:
        return tr("Bronze");
    case Medal::Silver:
        return tr("Silver");
    case Medal::Gold:
        return tr("Gold");
    }
    return {};
}

QString ResultTexts::mark(Table table, MedalMark mark)
{
    if (table.ranking() == Ranking::Time)
        return tr("within %1").arg(timeText(Millis(mark.figure)));
    return table.ranking() == Ranking::Wins ? tr("beat level %1").arg(mark.figure) : GameTexts::points(mark.figure);
}

QString ResultTexts::goal(Table table, MedalMark mark)
{
    return tr("For %1: %2", "a medal, and what it takes").arg(medal(mark.medal), ResultTexts::mark(table, mark));
}

QString ResultTexts::gap(const Result& result, qint64 figure)
{
    const qint64 difference = std::abs(figure - figureOf(result));
    if (result.table.ranking() != Ranking::Time)
        return GameTexts::points(difference);
    const std::chrono::duration<double> seconds = Millis(difference);
    return tr("%1 s").arg(QLocale().toString(seconds.count(), 'f', difference < 1000 ? 3 : 1));
}

QString ResultTexts::distance(const Result& result, MedalMark mark)
{
    const Ranking ranking = result.table.ranking();
    if (ranking == Ranking::Wins || (ranking == Ranking::Time && !result.completed))
        return goal(result.table, mark);
    const QString text = ranking == Ranking::Time ? tr("%1 faster for %2") : tr("%1 to go for %2");
    return text.arg(gap(result, mark.figure), medal(mark.medal));
}

QString ResultTexts::standing(const Result& result, const HighScores& scores, const std::optional<Result>& before)
{
    if (!result.ranked)
        return GameTexts::unranked();
    const std::optional<Result> best = scores.best(result.table);
    if (!best)
        return {};
    if (!result.counts() || result.table.ranking() == Ranking::Wins)
        return GameTexts::best(scores, result.table);
    const std::optional<int> place = scores.placeOf(result.id);
    if (place == 1 && !before)
        return tr("Your first record!");
    if (place == 1) {
        const QString text =
            result.table.ranking() == Ranking::Time ? tr("New record, %1 faster!") : tr("New record, by %1!");
        return text.arg(gap(result, figureOf(*before)));
    }
    const QString behind = figureOf(result) == figureOf(*best)
        ? tr("Level with the record")
        : tr("%1 short of the record").arg(gap(result, figureOf(*best)));
    return place ? tr("Rank %1").arg(*place) + " · " + behind : behind;
}

QString ResultTexts::recordSeal()
{
    return tr("NEW BEST", "on a seal: two short words at most");
}

QList<ResultTexts::Detail> ResultTexts::details(const Match& match)
{
    const auto ofEachSeat = [&match](const auto& textOf) {
        QStringList values;
        for (const Seat seat : match.seats())
            values.append(textOf(match.game(seat).tally()));
        return values.join(" : ");
    };
    const auto count = [&](int Tally::*member) {
        return ofEachSeat([member](const Tally& tally) { return numberText(tally.*member); });
    };
    QList<Detail> details{
        {tr("Lines"), count(&Tally::lines)},
        {tr("Time"), timeText(match.now())},
        {tr("Pieces"), count(&Tally::pieces)},
        {tr("Pieces a second"),
         ofEachSeat([&](const Tally& tally) { return perSecondText(tally.pieces, match.now()); })},
    };
    if (match.info().rules->scoring == Rules::Scoring::Guideline) {
        // A tally counts a combo from its second clear.
        const auto run = [](const Tally& tally) { return numberText(tally.lines > 0 ? tally.longestCombo + 1 : 0); };
        details.append({
            {tr("Keys a piece"), ofEachSeat([](const Tally& tally) { return rateText(tally.keys, tally.pieces); })},
            {tr("Wasteful moves"), count(&Tally::finesseFaults)},
            {tr("Best combo"), ofEachSeat(run)},
            {tr("Rows sent"), count(&Tally::attack)},
        });
    }
    return details;
}

QString ResultTexts::clears(const Match& match)
{
    if (match.seats().size() > 1)
        return {};
    const Tally& tally = match.game().tally();
    QStringList counts;
    const auto add = [&](const QString& name, int count) {
        if (count > 0)
            counts.append(PlayTexts::unbreakable(QStringLiteral("%1 ×%2").arg(name).arg(count)));
    };
    for (const Spin spin : {Spin::None, Spin::Full, Spin::Mini}) {
        for (int rows = spin == Spin::None ? 1 : 0; rows <= 4; ++rows)
            add(PlayTexts::clear(rows, spin), tally.clears[indexOf(spin)][rows]);
    }
    add(PlayTexts::backToBack(), tally.backToBacks);
    add(PlayTexts::perfectClear(), tally.perfectClears);
    return counts.join("    ");
}

} // namespace fangkuai
