#include "window/play/LiveScenes.h"

#include "devices/KeyLabels.h"
#include "session/Session.h"
#include "storage/Preferences.h"
#include "window/kit/MatchScene.h"
#include "wording/PlayTexts.h"

namespace fangkuai {

void LiveScenes::updateLegends()
{
    Session& session = context_.session;
    const Match& match = session.engine().match();
    const KeyLabels labels;
    const auto rowsFor = [&](const QList<Control>& controls, Scheme scheme = Scheme::Keyboard) {
        return MatchScene::legend(controls, *match.info().rules, session.input().bindings(), scheme, labels);
    };
    const QList<Control> actions = MatchScene::actionControls(*match.info().rules);

    const Seating& seating = match.seating();
    legends_ = {};
    if (seating.isShared()) {
        legends_ = {rowsFor(actions, Scheme::LeftPlayer), rowsFor(actions, Scheme::RightPlayer)};
    } else if (!seating.isWatched()) {
        const QList<Control> others = match.info().allowsUndo ? QList{Control::Hint, Control::Undo, Control::Pause}
                                                              : QList{Control::Hint, Control::Pause, Control::Restart};
        legends_.front() = rowsFor(actions + others);
    }
}

bool LiveScenes::showsLegend() const
{
    // A friend is new to it, and the keys are others.
    const Options& options = context_.preferences.options();
    const bool withFriend = context_.session.seating().isShared();
    return options.showsLegend(context_.session.engine().match().setup().kind)
        || (withFriend && options.legend == LegendChoice::FirstGames);
}

Scene LiveScenes::of(Seat seat) const
{
    const Session& session = context_.session;
    const GameEngine& engine = session.engine();
    Scene scene = MatchScene::of(engine.match(), seat, context_.preferences.options().ghost, session.recordToBeat());
    const bool isOwn = seat == engine.match().viewpoint();
    if (showsLegend())
        scene.legend = isOwn ? ownLegend() : rivalLegend();
    scene.shape.hasLegend = !scene.legend.isEmpty();
    if (isOwn)
        addCoaching(scene);
    if (engine.countdown() > 0)
        scene.banner = QString::number(engine.countdown());
    if (engine.state() == GameEngine::State::Paused && engine.match().isRanked())
        scene.conceal();
    return scene;
}

void LiveScenes::addCoaching(Scene& scene) const
{
    Session& session = context_.session;
    const Match& match = session.engine().match();
    if (session.hints().isStanding())
        scene.subtitle = tr("Hints are on");
    if (const auto& hint = session.hints().current()) {
        scene.outline(match.info().rules->cells(hint->placement));
        scene.holdSuggested = hint->usesHold;
        if (hint->usesHold)
            scene.caption = tr("Hold first");
        else if (hint->keysBeforeEntry != KeySet())
            scene.caption = PlayTexts::keysToHold(hint->keysBeforeEntry, *match.info().rules);
    }
    if (!match.info().allowsEdits)
        return;

    const Practice& practice = session.practice();
    for (const auto& [cell, content] : practice.stroke())
        scene.put(cell, {content});
    if (const auto cursor = practice.cursor()) {
        scene.outline({*cursor, *cursor, *cursor, *cursor});
        scene.caption = tr("Arrows move, Space paints or erases, Esc goes back to play.");
    } else if (practice.shorterInput()) {
        scene.caption = PlayTexts::shorterInput(*practice.shorterInput());
    } else if (match.game().isOver()) {
        scene.caption = tr("No room is left. Undo, or clear the board.");
    }
}

} // namespace fangkuai
