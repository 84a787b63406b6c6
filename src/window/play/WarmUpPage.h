#pragma once

#include "play/session/WarmUp.h"
#include "window/board/Scene.h"
#include "window/kit/BoardPage.h"

class QLabel;
class QLayout;
class QPushButton;

namespace fangkuai {

class KeyCap;

/// Comes before a match, and shows each player their keys, which light up as they are tried.
class WarmUpPage : public BoardPage {
    Q_OBJECT

public:
    explicit WarmUpPage(const Context& context, QWidget* parent = nullptr);

    void open(const Setup& match);
    void enter() override;
    bool routePadButton(int pad, PadButton button, bool down) override;

signals:
    /// The players want \a match to begin.
    void finished(const fangkuai::Setup& match);

protected:
    bool routeKey(const QKeyEvent& key) override;
    [[nodiscard]] bool claimsKey(const QKeyEvent& key) const override;
    void present() override;
    void redraw() override;
    void retranslate() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    WarmUpPage(const Context& context, std::unique_ptr<WarmUp> warmUp, QWidget* parent);

    QWidget* createBar();
    QLayout* createCaps(Seat seat);
    [[nodiscard]] Scene sceneOf(Seat seat) const;
    void finish();

    Context context_;
    std::unique_ptr<WarmUp> warmUp_;
    Setup match_;
    /// Each seat has a row of caps under its board.
    std::array<QList<KeyCap*>, allSeats.size()> caps_;
    std::array<QString, allSeats.size()> dropKeys_;
    QPushButton* back_;
    QLabel* title_;
    QPushButton* start_;
};

} // namespace fangkuai
