#include "window/practice/Tools.h"

#include "play/session/Session.h"

#include <QAbstractButton>
#include <QApplication>
#include <QShortcut>

namespace fangkuai {

void setAvailable(QWidget& control, bool available)
{
    control.setEnabled(available || control.hasFocus());
}

void Tools::addStepKeys(QAbstractButton* back, QAbstractButton* forward)
{
    new QShortcut(Qt::CTRL | Qt::Key_Left, this, back, &QAbstractButton::click);
    new QShortcut(Qt::CTRL | Qt::Key_Right, this, forward, &QAbstractButton::click);
}

void Tools::askInPause(const QuestionCard::Words& words, const std::function<void()>& proceed)
{
    const QPointer<QWidget> focused = QApplication::focusWidget();
    session().interrupt();
    auto* card = new QuestionCard(words, this);
    if (proceed)
        connect(card, &QuestionCard::accepted, this, proceed);
    connect(card, &QObject::destroyed, this, [this, focused] {
        session().pauseControl().endInterruption();
        if (focused && focused->isVisible() && !session().pauseControl().reason())
            focused->setFocus();
    });
}

} // namespace fangkuai

#include "moc_Tools.cpp"
