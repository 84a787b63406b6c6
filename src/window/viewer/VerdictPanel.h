#pragma once

#include "ai/coach/Review.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class VerdictPanel;
}
class Appearance;
class MistakesPanel;

/// `VerdictPanel` is what a review opens with: the accuracy, what went well, why the game was lost, and the few moments
/// that decided it. Until then it shows the review's progress.
class VerdictPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit VerdictPanel(const Appearance& appearance, QWidget* parent = nullptr);
    ~VerdictPanel() override;

    void showProgress(const coach::Summary& soFar, int done, int pieces);
    /// The game \a hasRounds if it is a whole match.
    void showVerdict(const coach::Review& review, std::vector<coach::Mistake> keyMistakes, bool hasRounds);
    /// Leaves out what a low window has no room for.
    void setLow(bool low);

    [[nodiscard]] MistakesPanel& moments() const { return *moments_; }

signals:
    void cancelRequested();
    void learningRequested();
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;

private:
    [[nodiscard]] bool hasMisjudgement() const;
    [[nodiscard]] std::optional<coach::Reason> faultToWorkOn() const;
    void present();

    const Appearance& appearance_;
    std::unique_ptr<Ui::VerdictPanel> ui_;
    MistakesPanel* moments_;
    coach::Review review_;
    bool hasRounds_ = false;
    bool isFinal_ = false;
    bool isLow_ = false;
};

} // namespace fangkuai
