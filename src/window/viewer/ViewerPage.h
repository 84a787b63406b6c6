#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"
#include "game/replay/ReplayCursor.h"
#include "window/board/Scene.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

namespace Ui {
class ViewerPage;
}
class MatchView;
class ReviewPanel;

/// `ViewerPage` shows a replay, with its playback controls and the coach's review.
class ViewerPage : public Page {
    Q_OBJECT

public:
    explicit ViewerPage(const Context& context, QWidget* parent = nullptr);
    ~ViewerPage() override;

    void enter() override;
    /// Plays the replay from its start.
    void open(ReplayCursor replayCursor);
    void startReview();
    /// Frees the replay and its review. Hiding the page does not, since the player may come back to them.
    void release();

signals:
    void takeOverRequested(fangkuai::Millis time);
    /// The player wants to retry these mistakes, in this order.
    void mistakesChosen(const std::vector<fangkuai::coach::Mistake>& mistakes);
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectTransport();
    void connectReview();
    void showChoice();
    void setReviewing(bool reviewing);
    void changeSides();
    void copyAsFumen();
    void applyAppearance();
    void updateLegend();
    void updatePlayButton();
    void redraw();
    [[nodiscard]] Scene sceneFor(Seat seat) const;

    Context context_;
    ReplayPlayer& player_;
    std::unique_ptr<Ui::ViewerPage> ui_;
    MatchView* view_;
    ReviewPanel* reviewPanel_;
    QList<LegendRow> legend_;
    /// The seating with which the replay was opened. The seats keep these names whichever side is shown.
    Seating originalSeating_;
    Worker copier_{Worker::Kind::Computing};
};

} // namespace fangkuai
