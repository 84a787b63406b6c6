#pragma once

#include "window/pages/Page.h"

namespace fangkuai {

/// A panel of buttons over a dimmed game. Arrows and Enter work it; every other key goes on to the page beneath, so
/// that a late Space presses nothing.
class Card : public Page {
    Q_OBJECT

public:
    using Page::Page;

protected:
    /// To be called once the form is set up.
    void adoptPanel(QWidget* panel);

    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QWidget& control, QKeyEvent& key);
    void moveFocus(QWidget& from, int step);

    QWidget* panel_ = nullptr;
    QWidgetList controls_;
};

} // namespace fangkuai
