#include "window/learn/TrainingPage.h"

#include "play/training/TrainingBoard.h"
#include "window/kit/Appearance.h"
#include "window/kit/Arrows.h"
#include "window/kit/MatchView.h"
#include "window/kit/Zoom.h"
#include "window/learn/TrainingPanel.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace fangkuai {

TrainingPage::TrainingPage(const Context& context, TrainingBoard& board, QWidget* parent)
    : Page(parent), clock_(context.clock), board_(board), view_(new MatchView(context, this))
{
    setFocusPolicy(Qt::StrongFocus);
    const GameEngine* engine = &board.engine();
    connect(engine, &GameEngine::advanced, this, &TrainingPage::redraw);
    connect(engine, &GameEngine::happened, view_,
            [this, engine](const Event& event) { view_->showEffects(engine->match(), event); });
    connect(engine, &GameEngine::started, view_, &MatchView::clearEffects);
    connect(engine, &GameEngine::rewound, view_, &MatchView::clearEffects);
    connect(&board.input(), &TrainingInput::commanded, this, [this](Control control) {
        if (control == Control::Pause) // Nothing falls, so all that it is needed for is to reach the buttons.
            panel_->takeKeyboard();
        else
            obey(control);
    });
    connect(&board.input(), &TrainingInput::keysChanged, this, &TrainingPage::present);
    connect(&context.appearance, &Appearance::changed, this, &TrainingPage::present, Qt::QueuedConnection);
}

void TrainingPage::setPanel(TrainingPanel& panel)
{
    panel_ = &panel;
    auto* stage = new QHBoxLayout(this);
    setGaps(*stage, 0, {0, 0, 8, 0});
    stage->addStretch();
    stage->addWidget(view_, 1);
    stage->addWidget(panel_);
    stage->addStretch();
    connect(panel_, &TrainingPanel::used, this, qOverload<>(&QWidget::setFocus));
    connect(panel_, &TrainingPanel::backChosen, this, &TrainingPage::goBack);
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
    endedAt_ = clock_.now();
    if (board_.input().isOpen() && panel_->isAncestorOf(focusWidget()))
        setFocus();
}

void TrainingPage::resizeEvent(QResizeEvent* event)
{
    const bool isLow = height() < 560;
    panel_->setLow(isLow);
    panel_->setFixedSize(zoomed(this, width() < 760 ? 270 : 310),
                         std::min(height() - 2 * zoomed(this, isLow ? 4 : 12), zoomed(this, 590)));
    view_->setMaximumWidth(height() * 19 / 20);
    Page::resizeEvent(event);
}

bool TrainingPage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && board_.input().router().claims(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        board_.setAttended(event->type() == QEvent::WindowActivate);
    if (event->type() == QEvent::KeyboardLayoutChange || event->type() == QEvent::WindowActivate)
        present();
    // Before QWidget takes Tab to move the focus: it can be bound like any key.
    if (event->type() == QEvent::KeyPress && hasFocus()) {
        if (auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Tab && board_.input().route(*key))
            return true;
    }
    return Page::event(event);
}

void TrainingPage::keyPressEvent(QKeyEvent* event)
{
    if (workButtons(*event))
        return;
    if (board_.input().route(*event))
        QCoreApplication::sendPostedEvents(window(), QEvent::UpdateRequest); // The move is painted now.
    else
        Page::keyPressEvent(event);
}

bool TrainingPage::workButtons(const QKeyEvent& key)
{
    const bool isPlaying = board_.input().isOpen();
    const bool confirms = isEnter(key) || key.key() == Qt::Key_Space;
    const bool escapes = key.key() == Qt::Key_Escape;
    if (!escapes && (isPlaying || !(confirms || isArrow(key))))
        return false;
    // The Esc of a gamepad is a button that turns the piece.
    const bool couldBePlay = !escapes || board_.input().scheme() == Scheme::Gamepad;
    if (key.isAutoRepeat() || (!isPlaying && couldBePlay && clock_.now() < endedAt_ + timeToNotice))
        return true;
    if (escapes && isPlaying && !hasFocus())
        setFocus();
    else if (escapes)
        goBack();
    else if (confirms && panel_->leadingButton() != nullptr)
        panel_->leadingButton()->click();
    else
        panel_->takeKeyboard();
    return true;
}

void TrainingPage::keyReleaseEvent(QKeyEvent* event)
{
    if (!board_.input().route(*event))
        Page::keyReleaseEvent(event);
}

void TrainingPage::focusInEvent(QFocusEvent* event)
{
    board_.input().setFocused(true);
    Page::focusInEvent(event);
}

void TrainingPage::focusOutEvent(QFocusEvent* event)
{
    board_.input().setFocused(false);
    Page::focusOutEvent(event);
}

} // namespace fangkuai

#include "moc_TrainingPage.cpp"
