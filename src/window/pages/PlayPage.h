#pragma once

#include "storage/Result.h"
#include "view/Scene.h"
#include "window/Context.h"
#include "window/pages/MashGuard.h"
#include "window/pages/Page.h"

#include <QPointer>

class QGridLayout;

namespace fangkuai {

class Card;
class MatchView;

/// The session's game, with the card and the toolbar that its state calls for. Game keys arrive here.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(const Context& context, QWidget* parent = nullptr);

    void enter() override;

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void beginGame();
    void followState();
    void showResult(const Result& result);
    void showEffects(const Event& event);
    void setCard(Card* card);
    void updateLegends();
    void redraw();
    [[nodiscard]] Scene sceneFor(Seat seat) const;
    void addCoaching(Scene& scene) const;
    /// Returns whether the guard took the key.
    bool guardAgainstMashing(const QKeyEvent& event);
    [[nodiscard]] bool isPlayNotShortcut(const QKeyEvent& event) const;
    [[nodiscard]] bool isTyping() const;

    Context context_;
    QGridLayout* grid_;
    MatchView* view_;
    QPointer<Card> card_;
    QPointer<QWidget> toolbar_;
    std::array<QList<LegendRow>, allSeats.size()> legends_;
    MashGuard mashGuard_;
};

} // namespace fangkuai
