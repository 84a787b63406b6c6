#pragma once

#include "platform/input/Bindings.h"
#include "window/kit/Context.h"
#include "window/kit/Page.h"

namespace fangkuai {

class MatchView;
class TrainingBoard;
class TrainingPanel;

/// A still board with a panel beside it. Keys arrive here: they move the piece while it is in play, and otherwise work
/// the panel's buttons.
class TrainingPage : public Page {
    Q_OBJECT

public:
    /// For so long after the piece has left play, a key is taken to have been meant for it.
    static constexpr Millis timeToNotice{500};

    void enter() override;

protected:
    TrainingPage(const Context& context, TrainingBoard& board, QWidget* parent);

    void setPanel(TrainingPanel& panel);
    [[nodiscard]] MatchView& view() const { return *view_; }
    /// The piece has come into play or left it.
    void followPlay();

    /// All words and the board.
    virtual void present() = 0;
    /// The board alone.
    virtual void redraw() = 0;
    virtual void obey(Control control) = 0;
    virtual void goBack() = 0;

    void retranslate() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Returns whether it took the key.
    bool workButtons(const QKeyEvent& key);

    const Clock& clock_;
    TrainingBoard& board_;
    MatchView* view_;
    TrainingPanel* panel_ = nullptr;
    Millis endedAt_{};
};

} // namespace fangkuai
