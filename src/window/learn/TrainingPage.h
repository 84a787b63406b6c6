#pragma once

#include "window/kit/BoardPage.h"

namespace fangkuai {

class TrainingPointer;
class TrainingBoard;
class TrainingPanel;
struct Scene;

/// A `TrainingPage` shows a `TrainingBoard` with a panel beside it. Keys and the mouse move the piece while it is in
/// play, and otherwise keys work the panel's buttons.
class TrainingPage : public BoardPage {
    Q_OBJECT

public:
    /// For this long after the piece has left play, a key is taken to have been meant for the piece, and is ignored.
    static constexpr Millis timeToNotice{500};

    void enter() override;
    bool routePadButton(int pad, PadButton button, bool down) override;

protected:
    TrainingPage(const Context& context, TrainingBoard& board, QWidget* parent);

    [[nodiscard]] const Context& context() const { return context_; }
    void setPanel(TrainingPanel& panel);
    void showScene(Scene scene);
    /// Subclasses call this when the piece has come into play or has left it.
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
    /// Lets \a key work the panel's buttons, and returns whether it was consumed.
    bool routeToButtons(const QKeyEvent& key);

    Context context_;
    TrainingBoard& board_;
    TrainingPointer* pointer_;
    TrainingPanel* panel_ = nullptr;
    Millis endedAt_{};
};

} // namespace fangkuai
