#pragma once

#include "ai/coach/Summary.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class VerdictPanel;
}
class Appearance;

/// `VerdictPanel` shows a game's accuracy, its counts of mistakes and what to work on, or the review's progress.
class VerdictPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit VerdictPanel(const Appearance& appearance, QWidget* parent = nullptr);
    ~VerdictPanel() override;

    void showProgress(const coach::Summary& soFar, int done, int pieces);
    void showVerdict(const coach::Summary& summary);
    /// Whether the panel shows the verdict of a finished review.
    [[nodiscard]] bool isFinal() const { return isFinal_; }

signals:
    void cancelRequested();
    void learningRequested();
    void lessonChosen(const QString& id);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void present();

    const Appearance& appearance_;
    std::unique_ptr<Ui::VerdictPanel> ui_;
    coach::Summary summary_;
    bool isFinal_ = false;
};

} // namespace fangkuai
