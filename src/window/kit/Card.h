#pragma once

#include "window/kit/Page.h"

namespace fangkuai {

/// A panel of buttons over a dimmed game. Arrows, Enter and Space work it; every other key goes on to the page beneath.
class Card : public Page {
    Q_OBJECT

public:
    using Page::Page;

signals:
    /// The page beneath is to carry out \a command.
    void commandRequested(fangkuai::PageCommand command);

protected:
    enum class Fit : std::uint8_t { Roomy, Low };

    /// To be called once the form is set up.
    void adoptPanel(QWidget* panel);
    /// Arranges the panel for the room that there is. To be called when its words have changed.
    void refit();
    virtual void arrange(Fit fit) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QWidget& control, QKeyEvent& key);
    void moveFocus(QWidget& from, const QKeyEvent& key);

    QWidget* panel_ = nullptr;
    QWidgetList controls_;
};

} // namespace fangkuai
