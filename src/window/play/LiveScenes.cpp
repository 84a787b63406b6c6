#include "window/play/LiveScenes.h"

#include "ai/solver/Supply.h"
#include "data/journey/Journey.h"
#include "data/storage/Preferences.h"
#include "platform/input/Gamepads.h"
#include "platform/input/KeyLabels.h"
#include "play/practice/PracticeMode.h"
#include "play/session/Session.h"
#include "window/kit/Gauges.h"
#include "window/kit/MatchScene.h"
#include "window/text/JourneyTexts.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

void LiveScenes::updateLegends()
{
    const Match& match = session_.engine().match();
    const KeyLabels labels;
    const auto rowsFor = [&](const QList<Control>& controls, Scheme scheme = Scheme::Keyboard) {
        return MatchScene::legend(controls, match.rules(), session_.input().bindings(), scheme, labels);
    };
    const QList<Control> actions = MatchScene::actionControls(match.rules());

    const Seating& seating = match.seating();
    legends_ = {};
    if (seating.isShared()) {
        legends_ = {rowsFor(actions, session_.input().schemeOf(seating, seating.viewpoint)),
                    rowsFor(actions, session_.input().schemeOf(seating, opposite(seating.viewpoint)))};
    } else if (match.isLinked() && !seating.isWatched()) {
        legends_.front() = rowsFor(actions + QList{Control::Pause});
    } else if (!seating.isWatched()) {
        QList<Control> others = match.info().allowsUndo
            ? QList{Control::Hint, Control::Undo, Control::Pause, Control::Restart}
            : QList{Control::Hint, Control::Pause, Control::Restart};
        if (match.info().allowsEdits && (match.setup().feed.isOn() || match.setup().rules != match.info().rules))
            others.prepend(Control::Garbage);
        if (std::holds_alternative<goals::FillPicture>(match.setup().goal))
            others.removeAll(Control::Hint);
        legends_.front() = rowsFor(actions + others);
        if (session_.isStage())
            legends_.front() += {{tr("Place"), {tr("Click")}}, {tr("Turn"), {tr("Right click")}}};
    }
}

bool LiveScenes::showsLegend() const
{
    // Two players at one computer get the legend even after the first games, because the friend may be new and the keys
    // differ from those of solo play.
    const Options& options = preferences_.options();
    const bool withFriend = session_.seating().isShared();
    // Stages are short, so the first games last as long as the first place.
    const Setup& setup = session_.engine().match().setup();
    const Stage* stage = stageOf(setup);
    const bool isFirstPlace = stage != nullptr && stage->place == allPlaces.front();
    return options.showsLegend(setup.kind)
        || ((withFriend || isFirstPlace) && options.legend == LegendChoice::FirstGames);
}

Scene LiveScenes::of(Seat seat) const
{
    const GameEngine& engine = session_.engine();
    Scene scene = MatchScene::of(engine.match(), seat, preferences_.options(), session_.recordToBeat());
    const bool isOwn = seat == engine.match().viewpoint();
    if (showsLegend())
        scene.legend = isOwn ? ownLegend() : rivalLegend();
    scene.shape.hasLegend = !scene.legend.isEmpty();
    // The legend would stick out from behind the card or the comparison that covers it.
    if (engine.match().isBetweenRounds() || !engine.isTicking())
        scene.legend.clear();
    if (isOwn && !session_.isWatching())
        scene.figures += Gauges(engine.match(), seat, session_.recordToBeat()).goals();
    if (isOwn && session_.isStage() && engine.countdown() > 0)
        scene.caption = JourneyTexts::goal(engine.match().setup());
    if (isOwn)
        addCoaching(scene);
    if (isOwn && !note_.isEmpty())
        scene.caption = note_;
    if (engine.countdown() > 0)
        scene.banner = QString::number(engine.countdown());
    if (engine.state() == GameEngine::State::Paused && (engine.match().isRanked() || engine.match().isLinked()))
        scene.conceal();
    return scene;
}

QString LiveScenes::refusalText(Action action) const
{
    if (action == Action::Hold)
        return tr("In this game a piece cannot be put aside.");
    if (action != Action::Drop)
        return tr("In this game a piece cannot turn that way.");
    return tr("This game has no drop. Hold %1 to fall faster.").arg(keyFor(Control::Down));
}

QString LiveScenes::keysText() const
{
    if (ownLegend().isEmpty())
        return {};
    return tr("Play with the keys here:\n%1 %2 to move, %3 to turn.")
        .arg(keyFor(Control::Left), keyFor(Control::Right), keyFor(Control::Rotate));
}

QString LiveScenes::keyFor(Control control) const
{
    const InputRouter& input = session_.input();
    const Scheme scheme = input.schemeOf(session_.seating(), session_.seating().viewpoint);
    return KeyLabels().of(input.bindings().keys({scheme, control})).value(0, Gauges::nothingYet);
}

void LiveScenes::addCoaching(Scene& scene) const
{
    const Match& match = session_.engine().match();
    if (session_.hints().isToggledOn())
        scene.subtitle = tr("Hints are on");
    const std::optional<Plan> step = practiceMode_.guide.nextStep();
    const std::optional<FumenPiece> shown = practiceMode_.pager.pieceToShow();
    // Only one placement is outlined, because two outlines could not be told apart.
    if (step) {
        scene.outline(match.rules().cells(step->placement.piece));
        scene.holdSuggested = step->useHold;
    } else if (const auto& hint = session_.hints().current()) {
        scene.outline(match.rules().cells(hint->placement));
        scene.holdSuggested = hint->usesHold;
        if (hint->keysBeforeEntry != KeySet())
            scene.caption = PlayTexts::keysToHold(hint->keysBeforeEntry, match.rules());
    } else if (shown) {
        scene.outline(shown->cells);
        scene.mark(shown->cells, {cellOf(shown->type), Tile::Mark::strongest});
        const solver::Supply supply = solver::Supply::of(match.game());
        scene.holdSuggested =
            match.game().piece() && supply.after(shown->type) && match.game().piece()->type != shown->type;
    }
    if (scene.holdSuggested)
        scene.caption = tr("Hold first");
    if (match.info().allowsEdits)
        addPractice(scene);
}

void LiveScenes::addPractice(Scene& scene) const
{
    const Practice& practice = practiceMode_.practice;
    for (const auto& [cell, content] : practice.stroke())
        scene.put(cell, {content});
    if (const auto cursor = practice.cursor()) {
        scene.outline({*cursor, *cursor, *cursor, *cursor});
        scene.caption = gamepads_.count() > 0
            ? tr("A or Space paints and erases. RB or Tab changes the colour. B or Esc ends.")
            : tr("Arrows move. Space paints and erases. Tab changes the colour. Esc ends.");
    } else if (practice.shorterInput()) {
        scene.caption = PlayTexts::shorterInput(*practice.shorterInput());
    } else if (session_.engine().match().game().isOver()) {
        scene.caption = tr("No room is left. Undo, or restart.");
    }
}

} // namespace fangkuai
