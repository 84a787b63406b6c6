#pragma once

#include "ai/coach/Tempo.h"
#include "play/replays/ReviewRunner.h"
#include "window/board/Scene.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class ReviewPanel;
}
class Appearance;
class Archive;
class BackgroundReview;
class MistakesPanel;
class MomentList;
class TempoPanel;
class VerdictPanel;

/// Runs the coach over a replay, and holds the verdict, the mistakes and, for a race, the tempo. At most one moment of
/// them all is chosen, and the page shows that one.
class ReviewPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// At one sitting.
    static constexpr std::size_t mostToLearn = 10;

    ReviewPanel(const BackgroundReview& backgroundReview, const Archive& archive, const Appearance& appearance,
                QWidget* parent = nullptr);
    ~ReviewPanel() override;

    void start(const Replay& replay);
    /// Also forgets what was found.
    void cancel();

    void chooseMistake(int pieceNumber);
    /// In the list that shows. False if that is empty.
    bool chooseNext(int delta);
    /// Through the line of the chosen mistake. False if there is none.
    bool step(int delta);
    /// Asks for the costliest mistakes to be tried again, once the review is finished.
    void learn();
    /// The player has gone elsewhere in the replay.
    void dismissChoice();

    /// When the chosen piece appeared.
    [[nodiscard]] std::optional<Millis> chosenMoment() const;
    /// What stands in for the replay's board while a mistake is chosen.
    [[nodiscard]] std::optional<Scene> lineScene() const;
    /// Where the piece that is chosen for its tempo was put.
    [[nodiscard]] std::optional<Piece> chosenPlace() const;

signals:
    /// So far, and then in the end.
    void reviewed(const fangkuai::coach::Review& review);
    void timed(const fangkuai::coach::Tempo& tempo);
    /// One of the three functions above has a new answer.
    void choiceChanged();
    void cancelRequested();
    void mistakesChosen(const std::vector<fangkuai::coach::Mistake>& mistakes);
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void finish(const coach::Review& review);
    void followTab();
    void arrange();
    void nameTabs();

    const BackgroundReview& backgroundReview_;
    const Archive& archive_;
    std::unique_ptr<Ui::ReviewPanel> ui_;
    VerdictPanel* verdict_;
    MistakesPanel* mistakes_;
    TempoPanel* tempo_;
    bool isFinished_ = false;
    /// The player has neither chosen a moment nor moved the replay, so the coach may.
    bool isUntouched_ = false;
    ReviewRunner reviewRunner_;
    Worker tempoWorker_{Worker::Kind::Computing};
};

} // namespace fangkuai
