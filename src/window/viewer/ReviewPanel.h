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
class ProgressStore;
class TempoPanel;
class VerdictPanel;

/// `ReviewPanel` runs the coach over a replay, and shows the verdict, all mistakes and, for a race, the tempo. At most
/// one moment in all its lists is chosen, and the viewer shows that one.
class ReviewPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// The most mistakes that one quiz asks about.
    static constexpr std::size_t mostToLearn = 10;

    ReviewPanel(const BackgroundReview& backgroundReview, const Archive& archive, ProgressStore& progressStore,
                const Appearance& appearance, QWidget* parent = nullptr);
    ~ReviewPanel() override;

    void start(const Replay& replay);
    void start(const std::shared_ptr<const Transcript>& transcript);
    /// Stops the review and forgets what it has found.
    void cancel();

    void chooseMistake(int pieceNumber);
    /// Moves the choice by \a delta rows in the visible list. Returns false if that list is empty.
    bool chooseNext(int delta);
    /// Steps through the better variation of the chosen mistake. Returns false if no mistake is chosen.
    bool step(int delta);
    /// Asks for the costliest mistakes to be tried again, once the review is finished.
    void learn();
    /// Hides the chosen mistake for good, and chooses the next.
    void dismissMistake();
    /// Clears the choice, because the player has gone elsewhere in the replay.
    void clearChoice();

    /// Returns null if no mistake is chosen.
    [[nodiscard]] const coach::Mistake* chosenMistake() const;
    /// Returns the time at which the chosen piece appeared.
    [[nodiscard]] std::optional<Millis> chosenMoment() const;
    /// Returns the scene that replaces the replay's board while a mistake is chosen.
    [[nodiscard]] std::optional<Scene> variationScene() const;
    /// Returns where the piece that is chosen in the tempo list was placed.
    [[nodiscard]] std::optional<Piece> chosenPlace() const;

signals:
    /// This is emitted with each partial review, and then with the finished one.
    void reviewed(const fangkuai::coach::Review& review);
    void timed(const fangkuai::coach::Tempo& tempo);
    /// The result of chosenMoment(), variationScene() or chosenPlace() may have changed.
    void choiceChanged();
    /// A lost game has no key moment to show, and its decline began \a at this time.
    void declineFound(fangkuai::Millis at);
    void cancelRequested();
    void mistakesChosen(const std::vector<fangkuai::coach::Mistake>& mistakes);
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void finish(const coach::Review& review);
    /// Shows the review without the mistakes that the player has dismissed.
    void present();
    void restoreMistakes();
    void followTab();
    void chooseFirst();
    /// Returns the panel of the verdict's moments, or that of all mistakes, whichever tab is open.
    [[nodiscard]] MistakesPanel& shownMistakes() const;

    const BackgroundReview& backgroundReview_;
    const Archive& archive_;
    ProgressStore& progressStore_;
    std::unique_ptr<Ui::ReviewPanel> ui_;
    VerdictPanel* verdict_;
    MistakesPanel* mistakes_;
    TempoPanel* tempo_;
    /// Whether the player has neither chosen a moment nor moved the replay, so that the panel may choose for them.
    bool isUntouched_ = false;
    /// Whether the game is a whole match, and not one round or a game for one.
    bool hasRounds_ = false;
    /// The whole review, once it is finished.
    std::optional<coach::Review> review_;
    ReviewRunner reviewRunner_;
    Worker tempoWorker_{Worker::Kind::Computing};
};

} // namespace fangkuai
