#include "window/learn/TrainingPage.h"

#include "play/training/TrainingBoard.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchView.h"
#include "window/kit/Zoom.h"
#include "window/learn/TrainingPanel.h"
#include "window/learn/TrainingPointer.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace fangkuai {

TrainingPage::TrainingPage(const Context& context, TrainingBoard& board, QWidget* parent)
    : BoardPage(context, board.engine(), parent),
      context_(context),
      board_(board),
      pointer_(new TrainingPointer(board, view().ownBoard()))
{
    connect(pointer_, &TrainingPointer::moved, this, &TrainingPage::redraw);
    connect(pointer_, &TrainingPointer::clickedIdly, this, [this] {
        if (context_.clock.now() >= endedAt_ + timeToNotice)
            panel_->proceedInPlace();
    });
    connect(&board.input(), &TrainingInput::commanded, this, [this](Control control) {
        if (control == Control::Pause) // Nothing falls, so Pause only serves to reach the buttons.
            panel_->takeKeyboard();
        else
            perform(commandOf(control));
    });
    connect(&board.input(), &TrainingInput::keysChanged, this, &TrainingPage::present);
}

void TrainingPage::setPanel(TrainingPanel& panel)
{
    panel_ = &panel;
    auto* row = new QHBoxLayout(this);
    setGaps(*row, 0, {0, 0, 8, 0});
    row->addStretch();
    row->addWidget(&view(), 1);
    row->addWidget(panel_);
    row->addStretch();
    connect(panel_, &TrainingPanel::used, this, qOverload<>(&QWidget::setFocus));
    connect(panel_, &TrainingPanel::backChosen, this, &Page::backRequested);
}

void TrainingPage::showScene(Scene scene)
{
    view().ownBoard().setScene(pointer_->aimed(std::move(scene)));
}

void TrainingPage::enter()
{
    present();
    setFocus();
}

void TrainingPage::retranslate()
{
    present();
}

void TrainingPage::followPlay()
{
    endedAt_ = context_.clock.now();
    if (board_.input().isOpen() && panel_->isAncestorOf(focusWidget()))
        setFocus();
}

void TrainingPage::resizeEvent(QResizeEvent* event)
{
    const bool isLow = height() < 560;
    panel_->setLow(isLow);
    panel_->setFixedSize(zoomed(this, width() < 760 ? 270 : 310),
                         std::min(height() - 2 * zoomed(this, isLow ? 4 : 12), zoomed(this, 590)));
    view().setMaximumWidth(height() * 19 / 20);
    BoardPage::resizeEvent(event);
}

bool TrainingPage::routePadButton(int pad, PadButton button, bool down)
{
    if (down && !board_.input().takes(button))
        return false;
    board_.input().route(pad, button, down);
    return true;
}

bool TrainingPage::routeKey(const QKeyEvent& key)
{
    return board_.input().route(key);
}

bool TrainingPage::claimsKey(const QKeyEvent& key) const
{
    return board_.input().router().claims(key);
}

bool TrainingPage::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        board_.setAttended(event->type() == QEvent::WindowActivate);
    return BoardPage::event(event);
}

void TrainingPage::keyPressEvent(QKeyEvent* event)
{
    if (!routeToButtons(*event) && !playKey(*event))
        BoardPage::keyPressEvent(event);
}

bool TrainingPage::routeToButtons(const QKeyEvent& key)
{
    const bool isPlaying = board_.input().isOpen();
    const bool confirms = isEnter(key) || key.key() == Qt::Key_Space;
    const bool escapes = key.key() == Qt::Key_Escape;
    if (!escapes && (isPlaying || !(confirms || isArrow(key))))
        return false;
    // On a gamepad, the button that stands for Esc also turns the piece.
    const bool couldBePlay = !escapes || board_.input().scheme() == Scheme::Gamepad;
    if (key.isAutoRepeat() || (!isPlaying && couldBePlay && context_.clock.now() < endedAt_ + timeToNotice))
        return true;
    if (escapes && isPlaying && !hasFocus())
        setFocus();
    else if (escapes)
        emit backRequested();
    else if (confirms && panel_->leadingButton() != nullptr)
        panel_->leadingButton()->click();
    else
        panel_->takeKeyboard();
    return true;
}

void TrainingPage::focusInEvent(QFocusEvent* event)
{
    board_.input().setFocused(true);
    BoardPage::focusInEvent(event);
}

void TrainingPage::focusOutEvent(QFocusEvent* event)
{
    board_.input().setFocused(false);
    BoardPage::focusOutEvent(event);
}

} // namespace fangkuai

#include "moc_TrainingPage.cpp"
