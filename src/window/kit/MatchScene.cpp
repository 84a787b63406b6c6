#include "window/kit/MatchScene.h"

#include "devices/KeyLabels.h"
#include "wording/GameTexts.h"
#include "wording/Numbers.h"
#include "wording/PlayTexts.h"

namespace fangkuai {
namespace {

constexpr QChar nothingYet = u'–';

/// By tenths of a second, so that it is not redrawn at every key.
QString paceText(const Match& match)
{
    using Tenths = std::chrono::duration<qint64, std::deci>;
    const Duration time = match.isOver() ? match.now() : std::chrono::ceil<Tenths>(match.now());
    return perSecondText(match.game().tally().pieces, time);
}

int goalPercent(const Match& match)
{
    const int goal = match.setup().variant;
    if (match.info().goal == Goal::Seconds)
        return static_cast<int>(100 * match.now() / std::chrono::seconds(goal));
    const bool countsRows = match.info().goal == Goal::Lines || match.info().goal == Goal::Garbage;
    return countsRows && goal != endless ? std::min(100, 100 * match.progress() / goal) : 0;
}

} // namespace

Scene MatchScene::of(const Match& match, Seat seat, bool withGhost, const std::optional<Result>& record)
{
    const Setup& setup = match.setup();
    Scene scene = Scene::of(match.game(seat), withGhost);
    const bool duel = match.seats().size() > 1;
    scene.title = duel ? GameTexts::player(setup, seat) : GameTexts::name(setup.kind);
    if (duel && seat == Seat::Second && setup.variant != humanOpponent)
        scene.subtitle = PlayTexts::level(setup.variant);
    else if (!match.isRanked())
        scene.subtitle = GameTexts::unranked();
    else
        scene.subtitle = duel ? GameTexts::name(setup.kind) : GameTexts::variant(Table::of(setup));
    scene.shape.compact = duel;
    scene.streaks = PlayTexts::streaks(match.game(seat).chain());
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");
    scene.keysLabel = tr("Keys");
    scene.figures = figures(match, seat, record);
    scene.goalPercent = goalPercent(match);
    scene.banner = banner(match, seat);
    return scene;
}

Scene MatchScene::ofReplay(const Match& match, Seat seat, bool withGhost)
{
    Scene scene = of(match, seat, withGhost, std::nullopt);
    scene.figures.removeIf([](const Figure& figure) { return figure.value == nothingYet; });
    return scene;
}

int MatchScene::sceneryOf(const Match& match)
{
    // Games that have no levels still travel, at Marathon's pace.
    constexpr int linesToALevel = 10;
    return std::max(match.game().level(), 1 + match.game().tally().lines / linesToALevel);
}

QString MatchScene::banner(const Match& match, Seat seat)
{
    if (match.isBetweenRounds())
        return match.game(seat).isOver() ? tr("Round lost") : tr("Round won");
    if (match.round() > 0 && match.game(seat).board().stackHeight() == 0 && !match.game(seat).piece())
        return tr("Round %1").arg(match.round() + 1);
    return {};
}

QList<Figure> MatchScene::figures(const Match& match, Seat seat, const std::optional<Result>& record)
{
    const GameInfo& info = match.info();
    if (info.ranking == Ranking::Time)
        return raceFigures(match, record);

    const Tally& tally = match.game(seat).tally();
    const int goal = match.setup().variant;
    const Figure score{tr("Score"), numberText(tally.score)};
    const Figure lines{tr("Lines"), numberText(tally.lines)};
    const Figure pieces{tr("Pieces"), numberText(tally.pieces)};
    const Figure level{tr("Level"), numberText(match.game(seat).level())};
    const Figure time{tr("Time"), timeText(match.now())};
    const bool beaten = record && match.isRanked() && tally.score > record->score;
    const Figure best{tr("Best"), record ? numberText(beaten ? tally.score : record->score) : nothingYet,
                      beaten ? Figure::Tone::Good : Figure::Tone::Plain};

    if (info.editable)
        return {score, lines, pieces, {tr("Wasteful moves"), numberText(tally.finesseFaults)}};
    if (info.goal == Goal::Rounds) {
        const QString rounds = QStringLiteral("%1/%2").arg(match.roundsWon(seat)).arg(Match::roundsToWin);
        return {{tr("Rounds won"), rounds}, {tr("Rows sent"), numberText(tally.attack)}, lines, time};
    }
    if (info.goal == Goal::Seconds) {
        const Duration left = std::chrono::seconds(goal) - match.now();
        const auto tone = left < std::chrono::seconds(10) ? Figure::Tone::Bad : Figure::Tone::Plain;
        return {score, {tr("Time left"), timeText(left, TimeDetail::Tenths), tone}, level, lines, best};
    }
    if (info.goal == Goal::Lines) {
        const Figure left{tr("Lines left"), numberText(std::max(0, goal - tally.lines))};
        return {score, level, goal == endless ? lines : left, time, best};
    }
    return {score, lines, time, best};
}

QList<Figure> MatchScene::raceFigures(const Match& match, const std::optional<Result>& record)
{
    Figure lead{tr("Against best"), nothingYet};
    if (const qsizetype passed = std::ssize(match.splits()); record && passed > 0 && passed <= record->splits.size()) {
        const Duration behind = match.splits().back() - record->splits[passed - 1];
        lead = {lead.label, leadText(behind), behind.count() < 0 ? Figure::Tone::Good : Figure::Tone::Bad};
    }
    return {
        {tr("Time"), timeText(match.now(), match.isOver() ? TimeDetail::Milliseconds : TimeDetail::Tenths)},
        {match.info().goal == Goal::Garbage ? tr("Rows left") : tr("Lines left"),
         numberText(std::max(0, match.setup().variant - match.progress()))},
        {tr("Pieces a second"), paceText(match)},
        lead,
        {tr("Best"), record ? GameTexts::headline(*record) : nothingYet},
    };
}

QList<Control> MatchScene::actionControls(const Rules& rules)
{
    QList<Control> controls;
    for (const Control control : controlsOf(Scheme::Keyboard)) {
        if (const auto action = actionOf(control); action && rules.allows(*action))
            controls.append(control);
    }
    return controls;
}

QList<LegendRow> MatchScene::legend(const QList<Control>& controls, const Rules& rules, const Bindings& bindings,
                                    Scheme scheme, const KeyLabels& labels)
{
    QList<LegendRow> rows;
    for (const Control control : controls) {
        const QStringList keys = labels.of(bindings.keys({scheme, control}));
        rows.append({PlayTexts::control(control, rules), keys.isEmpty() ? QStringList(nothingYet) : keys});
    }
    return rows;
}

} // namespace fangkuai
