#pragma once

#include "data/profile/Result.h"
#include "window/kit/BoardPage.h"
#include "window/play/Confirmations.h"
#include "window/play/LiveScenes.h"
#include "window/play/MashGuard.h"

#include <QPointer>

class QGridLayout;
class QHBoxLayout;

namespace fangkuai {

class BoardButtons;
class Card;
class PracticePanel;
class StagePointer;

/// Shows the session's game, with the card and the controls that its state calls for, and receives the game's keys.
class PlayPage : public BoardPage {
    Q_OBJECT

public:
    explicit PlayPage(const Context& context, QWidget* parent = nullptr);

    void enter() override;
    [[nodiscard]] bool canPerform(PageCommand command) const override;
    [[nodiscard]] bool hasMusic() const override { return true; }
    bool routePadButton(int pad, PadButton button, bool down) override;

    /// Says whether Back leads to the replay that the game was taken from.
    void setFromReplay(bool isFromReplay);

signals:
    /// The player wants to see the fumen that is open in Practice as a game.
    void fumenReviewRequested();
    void quitRequested();

protected:
    void execute(PageCommand command) override;
    bool routeKey(const QKeyEvent& key) override;
    [[nodiscard]] bool claimsKey(const QKeyEvent& key) const override;
    [[nodiscard]] bool claimsTab() const override;
    void present() override;
    void redraw() override;
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void beginGame();
    void setUpControls();
    void limitBoardWidth();
    void followState();
    void focusPracticePanel();
    void showResult(const Result& result);
    void showFinale();
    void showStageCard();
    void setCard(Card* card);
    void handleControl(Control control);
    /// Shows \a note on the board for a few seconds.
    void showNote(const QString& note);
    void restart();
    void escape();
    /// Returns whether the guard took the key.
    bool guardAgainstMashing(const QKeyEvent& event);
    [[nodiscard]] bool isTyping() const;

    Context context_;
    QGridLayout* grid_;
    QHBoxLayout* boardRow_;
    QPointer<Card> card_;
    QPointer<BoardButtons> buttons_;
    QPointer<PracticePanel> practicePanel_;
    StagePointer* pointer_;
    LiveScenes scenes_;
    Confirmations confirmations_;
    MashGuard mashGuard_;
    QTimer noteTimer_;
    /// While this runs, the board of a passed stage is left in view.
    QTimer finaleTimer_;
    bool isFromReplay_ = false;
};

} // namespace fangkuai
