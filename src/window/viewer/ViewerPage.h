#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"
#include "data/import/TranscriptCursor.h"
#include "game/replay/ReplayCursor.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"
#include "window/viewer/ViewerScenes.h"

namespace fangkuai {

namespace Ui {
class ViewerPage;
}
class MatchView;
class MeButton;
class ReviewPanel;

/// `ViewerPage` shows a replay or an imported round, with its playback controls and the coach's review.
class ViewerPage : public Page {
    Q_OBJECT

public:
    explicit ViewerPage(const Context& context, QWidget* parent = nullptr);
    ~ViewerPage() override;

    void enter() override;
    /// Plays the replay from its start.
    void open(ReplayCursor replayCursor);
    void open(const TranscriptCursor& cursor, bool plays);
    void startReview();
    /// Frees the replay and its review. Hiding the page does not, since the player may come back to them.
    void release();

signals:
    void takeOverRequested(fangkuai::Millis time);
    /// The player wants to retry these mistakes, in this order. They \a areOwn unless someone else made them.
    void mistakesChosen(const std::vector<fangkuai::coach::Mistake>& mistakes, bool areOwn);
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectTransport();
    void connectReview();
    void connectClipping();
    /// Fits the controls to the game that the player has just loaded.
    void followGame();
    void followSide();
    void showEffects(const Event& event);
    void showChoice();
    void setReviewing(bool reviewing);
    void changeSides();
    void copyAsFumen();
    void setClipping(bool clipping);
    /// Moves one end of the clip's stretch to the moment that is shown.
    void trimClip(void (Stretch::*moveEnd)(Millis));
    void saveClip();
    void applyAppearance();
    void updateLegend();
    void updatePlayButton();
    void redraw();

    Context context_;
    ReplayPlayer& player_;
    std::unique_ptr<Ui::ViewerPage> ui_;
    MatchView* view_;
    ReviewPanel* reviewPanel_;
    MeButton* me_;
    ViewerScenes scenes_;
    Worker copier_{Worker::Kind::Computing};
};

} // namespace fangkuai
