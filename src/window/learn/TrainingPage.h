#pragma once

#include "window/kit/BoardPage.h"

namespace fangkuai {

class TrainingBoard;
class TrainingPanel;

/// A still board with a panel beside it. Keys arrive here: they move the piece while it is in play, and otherwise work
/// the panel's buttons.
class TrainingPage : public BoardPage {
    Q_OBJECT

public:
    /// For so long after the piece has left play, a key is taken to have been meant for it.
    static constexpr Millis timeToNotice{500};

    void enter() override;
    bool routePadButton(int pad, PadButton button, bool down) override;

protected:
    TrainingPage(const Context& context, TrainingBoard& board, QWidget* parent);

    void setPanel(TrainingPanel& panel);
    /// The piece has come into play or left it.
    void followPlay();

    bool routeKey(const QKeyEvent& key) override;
    [[nodiscard]] bool claimsKey(const QKeyEvent& key) const override;
    void retranslate() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Returns whether it took the key.
    bool workButtons(const QKeyEvent& key);

    const Clock& clock_;
    TrainingBoard& board_;
    TrainingPanel* panel_ = nullptr;
    Millis endedAt_{};
};

} // namespace fangkuai
