#include "wording/GameTexts.h"

#include "storage/HighScores.h"
#include "wording/Numbers.h"

namespace fangkuai {

QString GameTexts::programName()
{
    return tr("Fangkuai");
}

QString GameTexts::name(GameKind kind)
{
    switch (kind) {
    case GameKind::Classic:
        return tr("Classic");
    case GameKind::Basic:
        return tr("Basic");
    case GameKind::Marathon:
        return tr("Marathon");
    case GameKind::Sprint:
        return tr("Sprint");
    case GameKind::Ultra:
        return tr("Ultra");
    case GameKind::Dig:
        return tr("Dig");
    case GameKind::Versus:
        return tr("Versus");
    case GameKind::Practice:
        return tr("Practice");
    }
    return {};
}

QString GameTexts::description(GameKind kind)
{
    switch (kind) {
    case GameKind::Classic:
        return tr("Fill rows to clear them, at a pace that never changes.");
    case GameKind::Basic:
        return tr("The plainest game: one piece at a time, at your speed.");
    case GameKind::Marathon:
        return tr("Gets faster as you go: a new level every 10 lines.");
    case GameKind::Sprint:
        return tr("Clear 40 lines as fast as you can.");
    case GameKind::Ultra:
        return tr("Score all you can before two minutes are up.");
    case GameKind::Dig:
        return tr("Clear the grey rows at the bottom as fast as you can.");
    case GameKind::Versus:
        return tr("Your clears push grey rows onto its board.");
    case GameKind::Practice:
        return tr("No hurry and no losing. Undo, and get hints.");
    }
    return {};
}

QString GameTexts::variant(Table table)
{
    switch (infoOf(table.kind).goal) {
    case Goal::None:
        break;
    case Goal::Lines:
        return table.variant == endless ? tr("Endless") : tr("%n line(s)", nullptr, table.variant);
    case Goal::Seconds:
        return tr("%n minute(s)", nullptr, table.variant / 60);
    case Goal::Garbage:
        return tr("%n row(s)", nullptr, table.variant);
    case Goal::Rounds:
        return table.variant == humanOpponent ? tr("Two players") : tr("Computer, level %1").arg(table.variant);
    }
    return {};
}

QString GameTexts::name(Table table)
{
    return infoOf(table.kind).variants.size() > 1 ? name(table.kind) + " · " + variant(table) : name(table.kind);
}

QString GameTexts::player(const Setup& setup, Seat seat)
{
    if (setup.variant == humanOpponent)
        return seat == Seat::First ? tr("Left player") : tr("Right player");
    return seat == Seat::First ? tr("You") : tr("Computer");
}

QString GameTexts::computer(Seat seat)
{
    return seat == Seat::First ? tr("Left computer") : tr("Right computer");
}

QString GameTexts::watchedOutcome(const Match& match)
{
    if (match.info().goal != Goal::Rounds)
        return outcome(match);
    return tr("%1 wins").arg(computer(match.outcome() == Match::Outcome::Completed ? Seat::First : Seat::Second));
}

QString GameTexts::outcome(const Match& match)
{
    const bool completed = match.outcome() == Match::Outcome::Completed;
    if (match.info().goal == Goal::Rounds && match.setup().variant == humanOpponent)
        return tr("%1 wins").arg(player(match.setup(), completed ? Seat::First : Seat::Second));
    if (match.info().goal == Goal::Rounds)
        return completed ? tr("You win") : tr("The computer wins");
    if (completed)
        return match.info().goal == Goal::Seconds ? tr("Time is up") : tr("Finished");
    return tr("Game over");
}

QString GameTexts::headline(const Match& match)
{
    if (match.info().goal == Goal::Rounds)
        return QStringLiteral("%1 : %2").arg(match.roundsWon(Seat::First)).arg(match.roundsWon(Seat::Second));
    if (match.info().ranking == Ranking::Time && match.outcome() != Match::Outcome::Completed) {
        const QString text = match.info().goal == Goal::Garbage ? tr("%1 of %2 rows") : tr("%1 of %2 lines");
        return text.arg(match.progress()).arg(match.setup().variant);
    }
    return headline(Result::of(match, {}, {}));
}

QString GameTexts::headline(const Result& result)
{
    switch (result.table.ranking()) {
    case Ranking::Time:
        return result.completed ? timeText(result.time, TimeDetail::Milliseconds)
                                : tr("Failed at %n line(s)", nullptr, result.lines);
    case Ranking::Wins:
        if (result.table.variant == humanOpponent)
            return tr("%1 wins").arg(result.completed ? tr("Left player") : tr("Right player"));
        return result.completed ? tr("Won") : tr("Lost");
    case Ranking::Score:
    case Ranking::None:
        break;
    }
    return numberText(result.score);
}

QString GameTexts::points(qint64 score)
{
    return tr("%1 points").arg(numberText(score));
}

QString GameTexts::standing(const Match& match)
{
    if (match.info().editable)
        return tr("%n piece(s)", nullptr, match.game().tally().pieces);
    return match.info().ranking == Ranking::Score ? points(match.game().tally().score) : headline(match);
}

QString GameTexts::best(const HighScores& scores, Table table)
{
    if (!Table::all().contains(table))
        return unranked();
    if (table.ranking() == Ranking::Wins)
        return scores.wins(table) > 0 ? tr("%n win(s)", nullptr, scores.wins(table)) : tr("No win yet");
    const std::optional<Result> result = scores.best(table);
    return result ? tr("Best %1").arg(headline(*result)) : tr("No record yet");
}

QString GameTexts::unranked()
{
    return tr("Not ranked");
}

QString GameTexts::playerName(const Result& result)
{
    return result.name.isEmpty() ? tr("Anonymous") : result.name;
}

} // namespace fangkuai
