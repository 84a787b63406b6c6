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
struct FumenReplay;
class MatchView;
class ReviewPanel;

/// Shows a replay, with its transport and the coach's review.
class ViewerPage : public Page {
    Q_OBJECT

public:
    explicit ViewerPage(const Context& context, QWidget* parent = nullptr);
    ~ViewerPage() override;

    void enter() override;
    /// Plays it from its start.
    void open(ReplayCursor replayCursor);
    void startReview();
    /// Lets go of the replay and its review. Being hidden does not: the player may come back to them.
    void release();

signals:
    void takeOverRequested(fangkuai::Millis time);
    /// To try each again, in this order.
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
    void followPlayer();
    void setReviewing(bool reviewing);
    void changeSides();
    void takeOver(Millis time);
    void copyAsFumen();
    void putOnClipboard(const FumenReplay& fumen);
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
    /// Seats keep the names that they have in this, whichever side is shown.
    Seating openedAs_;
    Worker copier_{Worker::Kind::Computing};
};

} // namespace fangkuai
