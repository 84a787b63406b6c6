#include "window/text/ResultTexts.h"

#include "base/Text.h"
#include "data/profile/HighScores.h"
#include "game/core/Sections.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"

#include <QLocale>

namespace fangkuai {

QString ResultTexts::medal(Medal medal)
{
    switch (medal) {
    case Medal::Bronze:
        return tr("Bronze");
    case Medal::Silver:
        return tr("Silver");
    case Medal::Gold:
        return tr("Gold");
    case Medal::Jade:
        return tr("Jade");
    case Medal::Diamond:
        return tr("Diamond");
    }
    return {};
}

QString ResultTexts::requirement(Table table, qint64 figure)
{
    if (table.ranking() == Ranking::Time) {
        const Millis time(figure);
        const auto minutes = std::chrono::floor<std::chrono::minutes>(time);
        return minutes == time ? tr("within %n minute(s)", nullptr, static_cast<int>(minutes.count()))
                               : tr("within %1").arg(markTimeText(time));
    }
    if (table.ranking() == Ranking::Grade)
        return tr("Grade %1", "what a medal takes: this or better").arg(toQString(nameOf(static_cast<Grade>(figure))));
    if (table.ranking() == Ranking::Wins)
        return tr("beat the %1").arg(GameTexts::variant({table.kind, static_cast<int>(figure)}));
    return GameTexts::points(figure);
}

QString ResultTexts::label(Target target)
{
    return target.medal ? tr("For %1", "a medal").arg(medal(*target.medal)) : tr("Next goal");
}

QString ResultTexts::target(Table table, Target target)
{
    return tr("%1: %2", "a goal, and what it takes").arg(label(target), requirement(table, target.figure));
}

QString ResultTexts::gap(const Result& result, qint64 figure)
{
    const qint64 difference = std::abs(figure - result.figure());
    if (result.table.ranking() != Ranking::Time)
        return GameTexts::points(difference);
    const std::chrono::duration<double> seconds = Millis(difference);
    return tr("%1 s").arg(QLocale().toString(seconds.count(), 'f', difference < 1000 ? 3 : 1));
}

QString ResultTexts::standing(const Result& result, const HighScores& bests, const std::optional<Result>& before,
                              std::optional<int> rank)
{
    if (!result.ranked)
        return GameTexts::unranked();
    const std::optional<Result> best = bests.best(result.table);
    if (!best)
        return {};
    if (!result.counts() || result.table.ranking() == Ranking::Wins)
        return GameTexts::best(bests, result.table);
    const bool isBest = best->id == result.id;
    const QString own = isBest ? newBest(result, before) : shortOf(result, *best);
    return rank > 1 ? tr("Rank %1").arg(*rank) + " · " + own : own;
}

// Two games of one grade differ by their level or their time, so these two give no gap between grades.

QString ResultTexts::newBest(const Result& result, const std::optional<Result>& before)
{
    if (!before)
        return tr("Your first record!");
    if (result.table.ranking() == Ranking::Grade)
        return tr("New best!");
    const QString text = result.table.ranking() == Ranking::Time ? tr("New best, %1 faster!") : tr("New best, by %1!");
    return text.arg(gap(result, before->figure()));
}

QString ResultTexts::shortOf(const Result& result, const Result& best)
{
    if (result.table.ranking() == Ranking::Grade)
        return GameTexts::best(best) + " · " + PlayTexts::level(*best.level);
    if (result.figure() == best.figure())
        return tr("Level with your best");
    return tr("%1 short of your best").arg(gap(result, best.figure()));
}

QString ResultTexts::recordSeal()
{
    return tr("NEW BEST", "on a seal: two short words at most");
}

QStringList ResultTexts::recordHeadings(Table table)
{
    if (table.ranking() == Ranking::Time)
        return {tr("Time"), tr("Pieces"), tr("Speed"), tr("Finesse")};
    if (table.ranking() == Ranking::Grade)
        return {tr("Grade"), tr("Level"), tr("Time")};
    return {tr("Score"), tr("Lines"), tr("Time")};
}

QStringList ResultTexts::recordFigures(const Result& result)
{
    const QString exactTime = timeText(result.time, TimeDetail::Milliseconds);
    if (result.table.ranking() == Ranking::Grade)
        return {toQString(nameOf(*result.grade)), numberText(*result.level), exactTime};
    if (result.table.ranking() != Ranking::Time)
        return {numberText(result.score), numberText(result.lines), timeText(result.time)};

    QString finesse(u'–');
    if (result.finesseFaults && result.pieces > 0) {
        // The share is rounded down, so that 100 % means no fault.
        const qint64 clean = std::max(result.pieces - *result.finesseFaults, 0);
        finesse = numberText(100 * clean / result.pieces) + QLocale().percent();
    }
    return {exactTime, numberText(result.pieces), perSecondText(result.pieces, result.time), finesse};
}

QString ResultTexts::keying(const Result& result)
{
    if (!result.keys || !result.finesseFaults)
        return {};
    return tr("%1 pieces a second\n%2 keys a piece\n%n wasteful move(s)", nullptr, *result.finesseFaults)
        .arg(perSecondText(result.pieces, result.time), rateText(*result.keys, result.pieces));
}

QList<ResultTexts::Detail> ResultTexts::details(const Match& match)
{
    const auto ofEachSeat = [&match](const auto& textOf) {
        QStringList values;
        values.append(textOf(match.game().tally()));
        if (match.seats().size() > 1)
            values.append(textOf(match.game(opposite(match.viewpoint())).tally()));
        return values.join(" : ");
    };
    const auto count = [&](int Tally::* member) {
        return ofEachSeat([member](const Tally& tally) { return numberText(tally.*member); });
    };
    QList<Detail> details{
        {tr("Lines"), count(&Tally::lines)},
        {tr("Time"), timeText(match.now())},
        {tr("Pieces"), count(&Tally::pieces)},
        {tr("Pieces a second"), ofEachSeat([&](const Tally& tally) {
             return perSecondText(tally.pieces, match.totalsInMatch(Seat::First).time);
         })},
    };
    const Game& game = match.game();
    if (match.info().ranking == Ranking::Grade)
        details = QList<Detail>{{tr("Level"), numberText(game.level())}, {tr("Score"), numberText(game.tally().score)}}
            + details;
    if (GameFace::of(match.setup().kind).gauges.contains(Gauge::QuadShare)) {
        details.append({
            {tr("Level"), numberText(game.level())},
            {tr("In quads"), percentText(game.tally().linesInQuads(), game.tally().lines)},
            {tr("Longest wait"), count(&Tally::longestWaitForI)},
        });
    }
    if (game.rules().scoring.judgesFinesse) {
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
    const auto spinner = match.rules().scoring.spins == Spins::OfAnyPiece ? std::nullopt : std::optional(PieceType::T);
    for (const Spin spin : {Spin::None, Spin::Full, Spin::Mini}) {
        for (int rows = spin == Spin::None ? 1 : 0; rows <= 4; ++rows)
            add(PlayTexts::clear(rows, spin, spinner), tally.clears[indexOf(spin)][rows]);
    }
    add(PlayTexts::backToBack(), tally.backToBacks);
    add(PlayTexts::perfectClear(), tally.perfectClears);
    return counts.join("    ");
}

QString ResultTexts::sections(const Match& match)
{
    QStringList times;
    for (const Section& section : sectionsOf(match)) {
        if (section.isDone)
            times.append(timeText(section.time, TimeDetail::Tenths));
    }
    return times.isEmpty() ? QString() : tr("Sections: %1").arg(times.join(" · "));
}

} // namespace fangkuai
