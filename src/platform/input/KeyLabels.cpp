#include "platform/input/KeyLabels.h"

#include <QKeySequence>

namespace fangkuai {

QString KeyLabels::of(Key key) const
{
    if (const auto button = key.padButton())
        return of(*button);
    if (key.isOnKeypad())
        return tr("Num %1").arg(QChar(static_cast<char16_t>(key.usKey())));

    switch (key.usKey()) {
    case Qt::Key_Left:
        return of(PadButton::Left);
    case Qt::Key_Right:
        return of(PadButton::Right);
    case Qt::Key_Up:
        return of(PadButton::Up);
    case Qt::Key_Down:
        return of(PadButton::Down);
    case Qt::Key_Space:
        return tr("Space");
    case Qt::Key_Return:
        return tr("Enter");
    case Qt::Key_Enter:
        return tr("Num %1").arg(tr("Enter"));
    case Qt::Key_Shift:
        return key == Key::named("LeftShift") ? tr("Left Shift") : tr("Right Shift");
    case Qt::Key_Control:
        return key == Key::named("LeftCtrl") ? tr("Left Ctrl") : tr("Right Ctrl");
    case Qt::Key_Alt:
        return QStringLiteral("Alt");
    case Qt::Key_AltGr:
    case Qt::Key_Meta:
    case Qt::Key_CapsLock:
        return key.name();
    default:
        break;
    }
    const QString typed = layout_.value(key.scanCode().value_or(0));
    if (typed.isEmpty())
        return QKeySequence(key.usKey()).toString(QKeySequence::NativeText);
    // The capital of ß is SS, which is not what the key shows.
    return typed.toUpper().size() == typed.size() ? typed.toUpper() : typed;
}

QStringList KeyLabels::of(const QList<Key>& keys) const
{
    QStringList labels;
    for (const Key key : keys)
        labels.append(of(key));
    return labels;
}

QString KeyLabels::of(PadButton button)
{
    static const QStringList labels{"←", "→", "↑", "↓", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"};
    return labels[static_cast<int>(button)];
}

} // namespace fangkuai
