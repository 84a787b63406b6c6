#pragma once

#include "window/home/NextStep.h"

#include <QAbstractButton>

namespace fangkuai {

class Appearance;

/// The home page's one large button.
class NextStepButton : public QAbstractButton {
    Q_OBJECT

public:
    NextStepButton(const Appearance& appearance, QWidget* parent);

    void setStep(const NextStep& step);
    [[nodiscard]] const NextStep& step() const { return step_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Appearance& appearance_;
    NextStep step_;
};

} // namespace fangkuai
