#include "window/kit/Gauges.h"

#include "base/Text.h"
#include "data/profile/Target.h"
#include "game/core/Sections.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"
#include "window/text/ResultTexts.h"

#include <QLocale>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;
using Tone = Figure::Tone;

/// A wait of this many pieces for an I is what players call a drought.
constexpr int longWaitForI = 13;

QList<Gauge> gaugesFor(const Setup& setup, bool withDetails)
{
    using enum Gauge;
    if (setup.info().hasTwoSeats() && withDetails)
        return {RoundsWon, AttackRate, Pace, BackToBack, Time};
    if (setup.kind == GameKind::Custom && setup.ranking() == Ranking::Time)
        return GameFace::of(GameKind::Sprint).gauges;
    if (setup.kind == GameKind::Custom && std::holds_alternative<goals::PlayFor>(setup.goal))
        return {Score, TimeLeft, Lines, RowsSent};
    if (setup.kind == GameKind::Practice && (setup.feed.isOn() || setup.rules != setup.info().rules))
        return {RowsSent, Lines, Pieces, FinesseFaults};
    return GameFace::of(setup.kind).gauges;
}

} // namespace

Gauges::Gauges(const Match& match, Seat seat, const std::optional<Result>& record)
    : match_(match), seat_(seat), game_(match.game(seat)), record_(record)
{
}

QList<Figure> Gauges::figures(bool withDetails) const
{
    QList<Gauge> gauges = gaugesFor(match_.setup(), withDetails);
    if (match_.setup().levelRises() && !gauges.contains(Gauge::Level))
        gauges.insert(std::min<qsizetype>(2, gauges.size()), Gauge::SpeedLevel);
    QList<Figure> figures;
    for (const Gauge gauge : std::as_const(gauges))
        figures.append(read(gauge));
    return figures;
}

QList<Figure> Gauges::goals() const
{
    if (match_.setup().kind == GameKind::Custom)
        return {};
    switch (match_.info().ranking) {
    case Ranking::Score:
        return {match_.isRanked() ? scoreToReach() : best()};
    case Ranking::Time:
        if (const auto target =
                match_.isRanked() ? Target::after(Table::of(match_.setup()), recordFigure()) : std::nullopt)
            return {lead(), best(), {ResultTexts::label(*target), markTimeText(Millis(target->figure))}};
        return {lead(), best()};
    case Ranking::Grade: // The next grade is among the game's own figures, as the rounds to win are in a match.
        return {best()};
    case Ranking::Wins:
    case Ranking::None:
        break;
    }
    return {};
}

Figure Gauges::read(Gauge gauge) const
{
    const Tally& tally = game_.tally();
    switch (gauge) {
    case Gauge::Score:
        return {tr("Score"), numberText(tally.score)};
    case Gauge::Grade:
        return {tr("Grade"), toQString(nameOf(game_.grading()->grade()))};
    case Gauge::NextGrade: {
        const std::optional<std::int64_t> score = game_.grading()->scoreForNext();
        return {tr("Next grade at"), score ? numberText(*score) : nothingYet};
    }
    case Gauge::Level:
        return {tr("Level"), levelText()};
    case Gauge::SpeedLevel:
        return {tr("Speed level"), levelText()};
    case Gauge::Lines:
        return {tr("Lines"), numberText(tally.lines)};
    case Gauge::LinesToGoal:
        return linesToGoal();
    case Gauge::QuadShare:
        return {tr("In quads"), percentText(tally.linesInQuads(), tally.lines)};
    case Gauge::WaitForI:
        return {tr("Long piece wait"), numberText(tally.waitForI),
                tally.waitForI >= longWaitForI ? Tone::Bad : Tone::Plain};
    case Gauge::Pieces:
        return {tr("Pieces"), numberText(tally.pieces)};
    case Gauge::Pace:
        return pace(totals().pieces, totals().time);
    case Gauge::FinesseFaults:
        return {tr("Wasteful moves"), numberText(tally.finesseFaults)};
    case Gauge::Time:
        return {tr("Time"), timeText(match_.now())};
    case Gauge::RaceTime:
        return {tr("Time"), timeText(match_.now(), match_.isOver() ? TimeDetail::Milliseconds : TimeDetail::Tenths)};
    case Gauge::TimeLeft:
        return timeLeft();
    case Gauge::RoundsWon:
        return roundsWon();
    case Gauge::RowsSent:
        return {tr("Rows sent"), numberText(tally.attack)};
    case Gauge::AttackRate:
        return attackRate(totals().attack, totals().time);
    case Gauge::BackToBack:
        return backToBack(game_.chain());
    }
    return {};
}

/// The time is rounded up to tenths of a second, so that a rate does not change at every key press.
SeatTotals Gauges::totals() const
{
    using Tenths = std::chrono::duration<qint64, std::deci>;
    SeatTotals totals = match_.totalsInRound(seat_);
    if (!match_.isOver())
        totals.time = std::chrono::ceil<Tenths>(totals.time);
    return totals;
}

Figure Gauges::pace(int pieces, Duration time)
{
    return {tr("Pieces a second"), perSecondText(pieces, time)};
}

Figure Gauges::attackRate(int rows, Duration time)
{
    const std::chrono::duration<double, std::chrono::minutes::period> minutes = std::max<Duration>(time, 1s);
    return {tr("Attack a minute"), QLocale().toString(rows / minutes.count(), 'f', 1)};
}

Figure Gauges::backToBack(const Chain& chain)
{
    return {PlayTexts::backToBack(), numberText(std::max(chain.difficultInARow - 1, 0))};
}

QString Gauges::levelText() const
{
    const std::vector<Section> sections = sectionsOf(match_);
    const QString level = numberText(game_.level());
    return sections.empty() ? level : level + '/' + numberText(sections.back().end);
}

Figure Gauges::linesToGoal() const
{
    const Goal& goal = match_.setup().goal;
    const QString left = numberText(std::max(0, match_.progress().left()));
    if (std::holds_alternative<goals::DigRows>(goal))
        return {tr("Rows left"), left};
    if (std::holds_alternative<goals::ClearLines>(goal))
        return {tr("Lines left"), left};
    return read(Gauge::Lines);
}

Figure Gauges::roundsWon() const
{
    const Figure::Pips pips{match_.roundsWon(seat_), match_.progress().needed};
    return {tr("Rounds won"), tr("%1 of %2").arg(pips.filled).arg(pips.all), Tone::Plain,
            pips.all <= Figure::Pips::most ? std::optional(pips) : std::nullopt};
}

Figure Gauges::timeLeft() const
{
    const auto* goal = std::get_if<goals::PlayFor>(&match_.setup().goal);
    if (goal == nullptr)
        return read(Gauge::Time);
    const Duration left = goal->time - match_.now();
    return {tr("Time left"), timeText(left, TimeDetail::Tenths), left < 10s ? Tone::Bad : Tone::Plain};
}

Figure Gauges::lead() const
{
    const qsizetype passed = std::ssize(match_.splits());
    if (!record_ || passed == 0 || passed > record_->splits.size())
        return {tr("Against best"), nothingYet};
    const Duration behind = match_.splits().back() - record_->splits[passed - 1];
    return {tr("Against best"), leadText(behind), behind.count() < 0 ? Tone::Good : Tone::Bad};
}

Figure Gauges::best() const
{
    if (!record_)
        return {tr("Best"), nothingYet};
    const bool isBeaten = hasPassed(match_, *record_);
    const Result best = isBeaten ? Result::of(match_, {}, {}) : *record_;
    return {tr("Best"), best.grade ? toQString(nameOf(*best.grade)) : GameTexts::headline(best),
            isBeaten ? Tone::Good : Tone::Plain};
}

std::optional<qint64> Gauges::recordFigure() const
{
    return record_ ? std::optional(record_->figure()) : std::nullopt;
}

/// The player's best is the goal until it is passed, and then each target in turn.
Figure Gauges::scoreToReach() const
{
    const qint64 score = game_.tally().score;
    const auto toward = [score](const QString& label, qint64 goal, Tone tone) {
        return Figure{
            .label = label, .value = numberText(goal), .tone = tone, .percent = static_cast<int>(100 * score / goal)};
    };
    if (record_ && score <= record_->score)
        return toward(tr("Best"), record_->score, Tone::Plain);
    const Target target = Target::ahead(Table::of(match_.setup()), recordFigure(), score);
    return toward(ResultTexts::label(target), target.figure, record_ ? Tone::Good : Tone::Plain);
}

QList<Figure> Gauges::sections() const
{
    // A game that began at a higher level has different sections from the record, and is not compared with it.
    const bool compares = record_ && match_.setup().level == match_.info().levels.least;
    const QList<Millis> splits = compares ? record_->splits : QList<Millis>();
    QList<Figure> figures;
    for (const Section& section : sectionsOf(match_)) {
        const qsizetype index = figures.size();
        const bool isFaster =
            section.isDone && index < splits.size() && section.time < splits[index] - splits.value(index - 1);
        figures.append({tr("To %1", "a section, by the level at which it ends").arg(section.end),
                        timeText(section.time, section.isDone ? TimeDetail::Tenths : TimeDetail::Seconds),
                        isFaster ? Tone::Good : Tone::Plain});
    }
    return figures;
}

} // namespace fangkuai
