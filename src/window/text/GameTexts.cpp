#include "window/text/GameTexts.h"

#include "base/Text.h"
#include "data/journey/Journey.h"
#include "data/profile/HighScores.h"
#include "data/profile/Roster.h"
#include "window/text/AnimalFace.h"
#include "window/text/GameFace.h"
#include "window/text/JourneyTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

QString GameTexts::programName()
{
    return tr("Fangkuai");
}

QString GameTexts::name(GameKind kind)
{
    return GameFace::of(kind).name;
}

QString GameTexts::variant(Table table)
{
    const Variant& variant = *infoOf(table.kind).variant(table.variant);
    if (variant.rival.animal)
        return AnimalFace::of(*variant.rival.animal).name;
    const bool isPlain =
        infoOf(table.kind).variants.size() == 1 && std::holds_alternative<goals::Survive>(variant.goal);
    return isPlain ? QString() : goal(variant.goal);
}

QString GameTexts::goal(const Goal& goal)
{
    return std::visit(Overloaded{
                          [](goals::Survive) { return tr("Endless"); },
                          [](goals::PlayFreely) { return QString(); },
                          [](goals::PlayQueue) { return QString(); },
                          [](goals::ClearLines each) { return tr("%n line(s)", nullptr, each.lines); },
                          [](goals::DigRows each) { return tr("%n row(s)", nullptr, each.rows); },
                          [](goals::ReachLevel each) { return tr("To level %1").arg(each.level); },
                          [](goals::PlayFor each) {
                              const auto seconds = static_cast<int>(each.time.count());
                              return seconds % 60 == 0 ? tr("%n minute(s)", nullptr, seconds / 60)
                                                       : tr("%n second(s)", nullptr, seconds);
                          },
                          [](goals::WinRounds) { return tr("Two players"); },
                          // The other goals are those of stages, which JourneyTexts names.
                          [](auto) { return QString(); },
                      },
                      goal);
}

QString GameTexts::rules(RuleSet rules)
{
    return rules.whole() == rulesets::modern ? tr("Modern", "a set of rules") : tr("League", "a set of rules");
}

QString GameTexts::aboutRules(RuleSet rules)
{
    return rules.whole() == rulesets::modern
        ? tr("The rules of Marathon and Sprint.")
        : tr("As played online: any piece can spin, combos multiply, and a long back-to-back ends in a surge.");
}

QString GameTexts::name(Table table)
{
    const bool hasVariants = infoOf(table.kind).variants.size() > 1 && table.kind != GameKind::Journey;
    return hasVariants ? name(table.kind) + " · " + variant(table) : name(table.kind);
}

QString GameTexts::name(const Result& result)
{
    const Stage* stage = result.stage.isEmpty() ? nullptr : journey().stageWith(result.stage);
    return stage != nullptr ? JourneyTexts::title(*stage) : name(result.table);
}

QString GameTexts::player(const Seating& seating, Seat seat)
{
    const Occupant& occupant = seating[seat];
    if (!occupant.name.empty())
        return plainName(QString::fromStdString(occupant.name));
    if (PlayerId::of(occupant) == PlayerId())
        return Roster::numberedName(1);
    if (occupant.animal && occupant.animal != seating[opposite(seat)].animal)
        return AnimalFace::of(*occupant.animal).name;
    const bool hasTwin = seating[opposite(seat)].kind == occupant.kind;
    const bool isLeft = seat == seating.viewpoint;
    if (occupant.kind == Occupant::Kind::Computer)
        return hasTwin ? (isLeft ? tr("Left computer") : tr("Right computer")) : tr("Computer");
    if (occupant.player == Occupant::guest && seating[opposite(seat)].player != Occupant::guest)
        return guest();
    if (hasTwin)
        return isLeft ? tr("Left player") : tr("Right player");
    return seating.isLocal(seat) ? tr("You") : tr("Opponent");
}

QString GameTexts::victory(const Seating& seating, Seat winner)
{
    if (!seating.isShared() && seating.isLocal(winner))
        return tr("You win!");
    if (!seating.isWatched() && seating[winner].kind == Occupant::Kind::Computer)
        return tr("%1 wins").arg(player(seating, winner));
    return tr("%1 wins!").arg(player(seating, winner));
}

QString GameTexts::stageOutcome(bool isPassed)
{
    return isPassed ? tr("Stage passed!") : tr("Not this time");
}

QString GameTexts::outcome(const Match& match)
{
    if (match.setup().kind == GameKind::Journey)
        return stageOutcome(match.outcome() == Outcome::Completed);
    const Goal& goal = match.setup().goal;
    const std::optional<Seat> winner = match.winner();
    if (!winner && match.seats().size() > 1)
        return tr("Broken off");
    if (!winner)
        return std::holds_alternative<goals::ReachLevel>(goal) ? tr("Ended at level %1").arg(match.game().level())
                                                               : tr("Game over");
    if (match.seats().size() > 1)
        return victory(match.seating(), *winner);
    return std::holds_alternative<goals::PlayFor>(goal) ? tr("Time is up") : tr("Finished");
}

QString GameTexts::headline(const Match& match)
{
    if (const Seat own = match.viewpoint(); match.setup().hasRivals())
        return QStringLiteral("%1 : %2").arg(match.roundsWon(own)).arg(match.roundsWon(opposite(own)));
    if (match.setup().kind == GameKind::Journey)
        return JourneyTexts::progress(match);
    if (match.setup().ranking() == Ranking::Time) {
        if (match.outcome() == Outcome::Completed)
            return timeText(std::chrono::floor<Millis>(match.now()), TimeDetail::Milliseconds);
        const bool digs = std::holds_alternative<goals::DigRows>(match.setup().goal);
        const Progress progress = match.progress();
        return (digs ? tr("%1 of %2 rows") : tr("%1 of %2 lines")).arg(progress.done).arg(progress.needed);
    }
    return headline(Result::of(match, {}, {}));
}

QString GameTexts::headline(const Result& result)
{
    if (result.table.kind == GameKind::Journey)
        return stageOutcome(result.completed);
    switch (result.table.ranking()) {
    case Ranking::Time:
        return result.completed ? timeText(result.time, TimeDetail::Milliseconds)
                                : tr("Failed at %n line(s)", nullptr, result.lines);
    case Ranking::Wins:
        if (result.headToHead)
            return score(*result.headToHead);
        if (result.table.variant == Variant::twoPeople)
            return tr("%1 wins").arg(result.completed ? tr("Left player") : tr("Right player"));
        return result.completed ? tr("Won") : tr("Lost");
    case Ranking::Grade:
        return grade(*result.grade);
    case Ranking::Score:
    case Ranking::None:
        break;
    }
    return numberText(result.score);
}

QString GameTexts::score(const Result::HeadToHead& headToHead)
{
    const QString rounds = QStringLiteral("%1 : %2").arg(headToHead.rounds[0]).arg(headToHead.rounds[1]);
    return QStringList{headToHead.names[0], rounds, headToHead.names[1]}.join(' ').trimmed();
}

QString GameTexts::grade(Grade grade)
{
    return tr("Grade %1").arg(toQString(nameOf(grade)));
}

QString GameTexts::points(qint64 score)
{
    return tr("%1 points").arg(numberText(score));
}

QString GameTexts::standing(const Match& match)
{
    if (match.setup().kind == GameKind::Journey)
        return headline(match);
    if (match.info().ranking == Ranking::None)
        return tr("%n piece(s)", nullptr, match.game().tally().pieces);
    if (match.info().ranking == Ranking::Grade)
        return PlayTexts::level(match.game().level());
    return match.setup().ranking() == Ranking::Score ? points(match.game().tally().score) : headline(match);
}

QString GameTexts::best(const HighScores& scores, Table table)
{
    if (!Table::all().contains(table))
        return unranked();
    if (table.ranking() == Ranking::Wins)
        return scores.wins(table) > 0 ? tr("%n win(s)", nullptr, scores.wins(table)) : tr("No win yet");
    const std::optional<Result> result = scores.best(table);
    return result ? best(*result) : tr("No record yet");
}

QString GameTexts::best(const Result& result)
{
    return tr("Best %1").arg(headline(result));
}

QString GameTexts::unranked()
{
    return tr("Not ranked");
}

QString GameTexts::playerName(const QString& name)
{
    return name.isEmpty() ? tr("Anonymous") : name;
}

QString GameTexts::playerName(const Result& result)
{
    return result.name.isEmpty() && result.owner().isFirst() ? Roster::numberedName(1) : playerName(result.name);
}

QString GameTexts::guest()
{
    return tr("Guest");
}

} // namespace fangkuai
