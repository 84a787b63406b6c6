#pragma once

#include "ai/coach/Advice.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace fangkuai {

/// Goes back and forth through the coach's line, and says what each piece does. A click leaves the keyboard with
/// the page, which leads the arrow keys to step().
class VariationStepper : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit VariationStepper(QWidget* parent = nullptr);

    /// It stands on the first step, with no signal.
    void setLine(coach::Variation line);
    /// No further than the ends.
    void step(int delta);

    [[nodiscard]] const coach::Variation& line() const { return line_; }
    [[nodiscard]] int index() const { return index_; }

signals:
    void indexChanged(int index);

protected:
    void retranslate() override;

private:
    void showStep();

    coach::Variation line_;
    int index_ = 0;
    QPushButton* back_;
    QLabel* place_;
    QPushButton* forward_;
    QLabel* words_;
};

} // namespace fangkuai
