#include "window/viewer/ViewerScenes.h"

#include "data/storage/Preferences.h"
#include "platform/input/KeyLabels.h"
#include "play/replays/ReplayPlayer.h"
#include "window/kit/MatchScene.h"
#include "window/text/GameTexts.h"
#include "window/viewer/ReplayFootage.h"
#include "window/viewer/ReviewPanel.h"
#include "window/viewer/TranscriptScene.h"

namespace fangkuai {

void ViewerScenes::reset()
{
    originalSeating_ = player_.replayCursor().replay().setup.seating;
    updateLegend();
}

void ViewerScenes::updateLegend()
{
    const Rules& rules = player_.replayCursor().match().rules();
    legend_ = MatchScene::legend(MatchScene::actionControls(rules), rules, Bindings(preferences_.options().keys),
                                 Scheme::Keyboard, KeyLabels());
    // A replay knows the action, not which of its keys was used.
    for (LegendRow& row : legend_)
        row.keys.resize(1);
}

bool ViewerScenes::hasRival() const
{
    const std::optional<TranscriptCursor>& imported = player_.transcriptCursor();
    return (imported ? imported->seats() : player_.replayCursor().match().seats()).size() > 1;
}

Scene ViewerScenes::of(Seat seat) const
{
    const bool isOwn = seat == player_.viewpoint();
    const std::optional<Scene> variation = isOwn ? review_.variationScene() : std::nullopt;
    Scene scene = variation ? *variation : played(seat);
    if (hasRival() || player_.transcriptCursor())
        scene.title = nameAt(seat);
    scene.shape.hasMeter |= hasRival();
    if (variation)
        return scene;
    if (!isOwn && !review_.isHidden()) {
        scene.shape.hasPanels = false;
        scene.banner.clear();
        return scene;
    }
    scene.shape.compact = scene.shape.compact && review_.isHidden();
    if (!player_.transcriptCursor())
        addKeys(scene, seat);
    if (const std::optional<Piece> place = review_.chosenPlace())
        scene.outline(player_.replayCursor().match().rules().cells(*place));
    if (isOwn || !player_.transcriptCursor())
        scene.caption = caption();
    return scene;
}

Clips::Filming ViewerScenes::filming(const Stretch& stretch) const
{
    const Options& options = preferences_.options();
    if (const std::optional<TranscriptCursor>& imported = player_.transcriptCursor())
        return [cursor = *imported, stretch, options] { return footageOf(cursor, stretch, options); };
    return [cursor = player_.replayCursor().excerpt(stretch.start(), stretch.end()), stretch, options,
            seating = originalSeating_] { return footageOf(cursor, stretch, options, seating); };
}

Scene ViewerScenes::played(Seat seat) const
{
    if (const std::optional<TranscriptCursor>& imported = player_.transcriptCursor())
        return TranscriptScene::of(*imported, seat, preferences_.options().ghost);
    Scene scene = MatchScene::ofReplay(player_.replayCursor().match(), seat, preferences_.options());
    if (seat == player_.viewpoint())
        scene.subtitle = tr("Replay");
    return scene;
}

QString ViewerScenes::nameAt(Seat seat) const
{
    const std::optional<TranscriptCursor>& imported = player_.transcriptCursor();
    return imported ? TranscriptScene::nameOf(imported->game(seat)) : GameTexts::player(originalSeating_, seat);
}

void ViewerScenes::addKeys(Scene& scene, Seat seat) const
{
    const QList<Control> controls = MatchScene::actionControls(player_.replayCursor().match().rules());
    // The legend is still that of the last replay while a new one is being loaded.
    if (review_.isHidden() && legend_.size() == controls.size())
        scene.legend = legend_;
    scene.keysLabel = tr("Keys pressed");
    scene.shape.hasLegend = !scene.legend.isEmpty();
    for (qsizetype i = 0; i < scene.legend.size(); ++i)
        scene.legend[i].pressed = player_.showsPressed(seat, allActions[indexOf(controls[i])]);
}

QString ViewerScenes::caption() const
{
    if (const std::optional<TranscriptCursor>& imported = player_.transcriptCursor()) {
        const Transcript& transcript = imported->transcript();
        const auto point = player_.isPlaying() ? std::nullopt : transcript.turningPoint();
        return point && transcript.turns[point->turn].appearedAt == imported->now() ? TranscriptScene::words(*point)
                                                                                    : QString();
    }
    const ReplayCursor& cursor = player_.replayCursor();
    const bool isCutOff = !cursor.replay().isFinished() && cursor.now() >= cursor.length();
    return isCutOff ? tr("The file ends here: it was cut short, or the game was not finished.") : QString();
}

} // namespace fangkuai
