#include "window/play/LiveScenes.h"

#include "devices/KeyLabels.h"
#include "session/Session.h"
#include "storage/Preferences.h"
#include "window/kit/MatchScene.h"
#include "wording/GameTexts.h"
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

    if (session.isWatching())
        legends_ = {};
    else if (session.input().players() == InputRouter::Players::Two)
        legends_ = {rowsFor(actions, Scheme::LeftPlayer), rowsFor(actions, Scheme::RightPlayer)};
    else if (match.info().editable)
        legends_ = {rowsFor(actions + QList{Control::Hint, Control::Undo, Control::Pause}), {}};
    else
        legends_ = {rowsFor(actions + QList{Control::Hint, Control::Pause, Control::Restart}), {}};
}

bool LiveScenes::showsLegend() const
{
    // A friend is new to it, and the keys are others.
    const Options& options = context_.preferences.options();
    const bool withFriend = context_.session.input().players() == InputRouter::Players::Two;
    return options.showsLegend(context_.session.engine().match().setup().kind)
        || (withFriend && options.legend == LegendChoice::FirstGames);
}

Scene LiveScenes::of(Seat seat) const
{
    const Session& session = context_.session;
    const GameEngine& engine = session.engine();
    Scene scene = MatchScene::of(engine.match(), seat, context_.preferences.options().ghost, session.recordToBeat());
    if (showsLegend())
        scene.legend = legend(seat);
    scene.shape.hasLegend = !scene.legend.isEmpty();
    if (seat == Seat::First)
        addCoaching(scene);
    if (session.isWatching() && engine.match().seats().size() > 1)
        scene.title = GameTexts::computer(seat);
    else if (session.isWatching())
        scene.subtitle = tr("Computer plays");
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
    if (const auto& hint = session.hints().current()) {
        scene.outline(match.info().rules->cells(hint->placement));
        scene.holdSuggested = hint->usesHold;
        if (hint->usesHold)
            scene.caption = tr("Hold first");
    }
    if (!match.info().editable)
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
