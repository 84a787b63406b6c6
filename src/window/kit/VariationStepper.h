#pragma once

#include "ai/coach/Advice.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace fangkuai {

/// Steps back and forth through a variation, and says what each piece does. A click leaves the focus with the page,
/// which passes the arrow keys to step().
class VariationStepper : public Localized<QWidget> {
    Q_OBJECT

public:
    explicit VariationStepper(QWidget* parent = nullptr);

    /// Shows the first step of a new variation, without emitting indexChanged().
    void setVariation(coach::Variation variation);
    /// Moves by \a delta steps, and stops at either end.
    void step(int delta);

    [[nodiscard]] const coach::Variation& variation() const { return variation_; }
    [[nodiscard]] int index() const { return index_; }

signals:
    void indexChanged(int index);

protected:
    void retranslate() override;

private:
    void showStep();

    coach::Variation variation_;
    int index_ = 0;
    QPushButton* back_;
    QLabel* counter_;
    QPushButton* forward_;
    QLabel* description_;
};

} // namespace fangkuai
