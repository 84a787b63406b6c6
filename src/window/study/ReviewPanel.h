#pragma once

#include "coach/Reviewer.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class ReviewPanel;
}
class Appearance;

/// Runs the coach over a replay, and shows each costly move beside the better one.
class ReviewPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit ReviewPanel(const Appearance& appearance, QWidget* parent = nullptr);
    ~ReviewPanel() override;

    void start(const Replay& replay);
    void cancel();

signals:
    void finished(const fangkuai::Review& review);
    void cancelRequested();
    /// With the moment at which the piece appeared.
    void mistakeChosen(fangkuai::Millis time);
    void retryRequested(fangkuai::Millis time);

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void listMistakes();
    void showMistake();
    [[nodiscard]] const Mistake* chosenMistake() const;

    const Appearance& appearance_;
    std::unique_ptr<Ui::ReviewPanel> ui_;
    Reviewer reviewer_;
    const Rules* rules_ = &modernRules();
    std::optional<Review> review_;
};

} // namespace fangkuai
