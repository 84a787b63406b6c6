#pragma once

#include "data/profile/Result.h"
#include "window/kit/Page.h"
#include "window/play/LiveScenes.h"
#include "window/play/MashGuard.h"

#include <QPointer>

class QGridLayout;
class QHBoxLayout;

namespace fangkuai {

class BoardButtons;
class Card;
class MatchView;
class PracticePanel;

/// The session's game, with the card and the tools that its state calls for. Game keys arrive here.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(const Context& context, QWidget* parent = nullptr);

    void enter() override;

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void beginGame();
    void offerTools();
    void placeBoard();
    void followState();
    void goToTools();
    void showResult(const Result& result);
    void setCard(Card* card);
    void updateLegends();
    void redraw();
    /// Returns whether the guard took the key.
    bool guardAgainstMashing(const QKeyEvent& event);
    [[nodiscard]] bool isTyping() const;

    Context context_;
    QGridLayout* grid_;
    QHBoxLayout* stage_;
    MatchView* view_;
    QPointer<Card> card_;
    QPointer<BoardButtons> buttons_;
    QPointer<PracticePanel> practicePanel_;
    LiveScenes scenes_;
    MashGuard mashGuard_;
};

} // namespace fangkuai
