#pragma once

#include "window/kit/Page.h"

namespace fangkuai {

/// A panel of buttons over a game. It handles the arrows, Tab, Enter and Space, and passes every other key on to
/// the page beneath.
class Card : public Page {
    Q_OBJECT

public:
    using Page::Page;

signals:
    /// Asks the page beneath the card to carry out \a command.
    void commandRequested(fangkuai::PageCommand command);

protected:
    enum class Fit : std::uint8_t { Roomy, Low };

    /// Takes over the painting and the keys of \a panel. A subclass calls this once it has set up its form.
    void adoptPanel(QWidget* panel);
    /// Arranges the panel for the space available. A subclass calls this whenever its text has changed.
    void refit();
    virtual void arrange(Fit fit) = 0;
    /// Whether Space presses the button that has the focus, as Enter always does.
    [[nodiscard]] virtual bool takesSpace() const { return true; }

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
