#include "window/kit/MatchScene.h"

#include "ai/exercises/Daily.h"
#include "data/journey/Journey.h"
#include "data/profile/Options.h"
#include "platform/input/KeyLabels.h"
#include "window/kit/Gauges.h"
#include "window/kit/StageScene.h"
#include "window/text/GameTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {
namespace {

int goalPercent(const Match& match)
{
    const Progress progress = match.progress();
    const bool hasBar = progress.needed > 0 && !match.setup().hasRivals();
    return hasBar ? static_cast<int>(std::min<qint64>(100, qint64{100} * progress.done / progress.needed)) : 0;
}

bool hasGarbage(const Match& match)
{
    return match.setup().feed.isOn() || !match.setup().attacks.empty() || match.game().garbage().waitingRows() > 0;
}

/// Whether the level, which in this game rises with each piece, has stopped until a line is cleared.
bool isAtLevelStop(const Game& game)
{
    const auto atEntry = game.rules().levelling.atEntry;
    return atEntry != nullptr && !game.isOver() && atEntry(game.level()) == game.level();
}

} // namespace

Scene MatchScene::of(const Match& match, Seat seat, const Options& options, const std::optional<Result>& record)
{
    const Game& game = match.game(seat);
    Scene scene = Scene::of(game, options.ghost);
    const bool hasRival = match.seats().size() > 1;
    scene.title = hasRival ? GameTexts::player(match.seating(), seat) : GameTexts::name(match.setup().kind);
    scene.subtitle = subtitle(match, seat);
    scene.shape.compact = hasRival;
    scene.shape.hasMeter = hasRival || hasGarbage(match);
    if (!match.isBetweenRounds())
        scene.streaks = PlayTexts::streaks(game.chain(), game.rules());
    if (isAtLevelStop(game))
        scene.streaks.prepend(tr("Clear to go on"));
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");
    scene.keysLabel = tr("Keys");
    scene.sectionsLabel = tr("Sections");

    const Gauges gauges(match, seat, record);
    scene.figures = gauges.figures(options.details);
    scene.sections = gauges.sections();
    scene.shape.hasSections = !scene.sections.isEmpty();
    scene.goalPercent = goalPercent(match);
    scene.banner = banner(match, seat);
    scene.hasEnded = match.isBetweenRounds();
    if (match.setup().kind == GameKind::Journey)
        StageScene::dress(scene, match, seat);
    return scene;
}

Scene MatchScene::ofReplay(const Match& match, Seat seat, const Options& options)
{
    Scene scene = of(match, seat, options, std::nullopt);
    scene.figures.removeIf([](const Figure& figure) { return figure.value == Gauges::nothingYet; });
    return scene;
}

Vista MatchScene::sceneryOf(const Match& match)
{
    if (const Stage* stage = stageOf(match.setup()))
        return stage->place;
    // In games without levels the landscape still changes, at Marathon's pace.
    return std::max(match.game().stage(), 1 + match.game().tally().lines / linesPerLevel);
}

QString MatchScene::banner(const Match& match, Seat seat)
{
    if (match.isBetweenRounds() && !match.isOver())
        return match.game(seat).isOver() ? tr("Round lost") : tr("Round won");
    if (match.round() > 0 && match.game(seat).board().stackHeight() == 0 && !match.game(seat).piece())
        return tr("Round %1").arg(match.round() + 1);
    return {};
}

QString MatchScene::subtitle(const Match& match, Seat seat)
{
    const bool hasRival = match.seats().size() > 1;
    const Occupant& occupant = match.seating()[seat];
    if (const std::optional<Handicap> handicap = match.handicap(); handicap && handicap->helped == seat)
        return tr("Handicap +%1", "under the name of the player whom it helps").arg(handicap->step);
    if (occupant.animal)
        return tr("Computer");
    if (!hasRival && occupant.kind == Occupant::Kind::Computer)
        return tr("Computer plays");
    if (exercises::dayCountedFor(match))
        return LearnTexts::race();
    if (match.setup().rules.whole() != match.info().rules)
        return GameTexts::rules(match.setup().rules);
    if (!match.isRanked() && (!hasRival || match.setup().variant().medals))
        return GameTexts::unranked();
    return hasRival ? GameTexts::name(match.setup().kind) : GameTexts::variant(Table::of(match.setup()));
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
        rows.append({PlayTexts::control(control, rules), keys.isEmpty() ? QStringList(Gauges::nothingYet) : keys});
    }
    return rows;
}

} // namespace fangkuai
