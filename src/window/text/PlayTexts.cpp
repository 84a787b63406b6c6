#include "window/text/PlayTexts.h"

#include "game/core/Notation.h"

namespace fangkuai {

QString PlayTexts::control(Control control, const Rules& rules)
{
    switch (control) {
    case Control::Left:
        return tr("Left");
    case Control::Right:
        return tr("Right");
    case Control::Down:
        return tr("Fall faster");
    case Control::Drop:
        return tr("Drop");
    case Control::Rotate:
        return rules.allows(Action::RotateBack) ? tr("Turn right") : tr("Turn");
    case Control::RotateBack:
        return tr("Turn left");
    case Control::Flip:
        return tr("Flip", "turn a piece by 180 degrees");
    case Control::Hold:
        return tr("Hold", "put a piece aside");
    case Control::Pause:
        return tr("Pause");
    case Control::Restart:
        return tr("Restart");
    case Control::Hint:
        return tr("Hint");
    case Control::Undo:
        return tr("Undo");
    case Control::Redo:
        return tr("Redo");
    case Control::Garbage:
        return tr("Send garbage");
    }
    return {};
}

QString PlayTexts::controlInFull(Control control)
{
    switch (control) {
    case Control::Down:
        return tr("Fall faster (soft drop)");
    case Control::Drop:
        return tr("Drop (hard drop)");
    case Control::Flip:
        return tr("Flip (180°)");
    default:
        return PlayTexts::control(control);
    }
}

QString PlayTexts::scheme(Scheme scheme)
{
    switch (scheme) {
    case Scheme::Keyboard:
        return tr("Keyboard");
    case Scheme::Gamepad:
        return tr("Gamepad");
    case Scheme::LeftPlayer:
        return tr("Left player");
    case Scheme::RightPlayer:
        return tr("Right player");
    }
    return {};
}

QString PlayTexts::clear(int rows, Spin spin, std::optional<PieceType> piece)
{
    const std::array sizes{QString(), tr("Single"), tr("Double"), tr("Triple"), tr("Quad")};
    // A painted board can have more full rows than one piece could fill.
    const QString& size = sizes[std::min(rows, 4)];
    if (spin == Spin::None)
        return size;
    if (spin == Spin::Mini && piece != PieceType::T)
        return (piece ? tr("%1-Spin %2").arg(QChar(letterOf(*piece)), size) : tr("Mini Spin %1").arg(size)).trimmed();
    return (spin == Spin::Mini ? tr("T-Spin Mini %1") : tr("T-Spin %1")).arg(size).trimmed();
}

QStringList PlayTexts::callout(const Lock& lock)
{
    const Clear& clear = lock.clear;
    QStringList lines;
    if (clear.perfect)
        lines.append(perfectClear());
    if (clear.spin != Spin::None || clear.rows > 1)
        lines.append(PlayTexts::clear(clear.rows, clear.spin, lock.piece.type));
    if (lock.surge > 0)
        lines.append(tr("Surge +%1", "the rows that a long back-to-back sends as it ends").arg(lock.surge));
    return lines;
}

QStringList PlayTexts::streaks(const Chain& chain, const Rules& rules)
{
    QStringList lines;
    if (chain.difficultInARow > 1 && rules.scoring.countsBackToBackLength)
        lines.append(QStringLiteral("%1 ×%2").arg(backToBack()).arg(chain.difficultInARow - 1));
    else if (chain.difficultInARow > 0)
        lines.append(backToBack());
    if (chain.clearsInARow > 1)
        lines.append(combo(chain.clearsInARow));
    return lines;
}

QString PlayTexts::perfectClear()
{
    return tr("Perfect clear");
}

QString PlayTexts::backToBack()
{
    return tr("Back-to-back");
}

QString PlayTexts::combo(int clearsInARow)
{
    return tr("%1 in a row").arg(clearsInARow);
}

QString PlayTexts::level(int level)
{
    return tr("Level %1").arg(level);
}

QString PlayTexts::puzzleLevel(int level)
{
    return tr("Level %1", "how hard a puzzle is").arg(level);
}

QString PlayTexts::unbreakable(const QString& term)
{
    constexpr QChar wordJoiner = u'\u2060';
    QString joined;
    for (const QChar character : term) {
        if (character.script() == QChar::Script_Han && !joined.isEmpty())
            joined += wordJoiner;
        joined += character == ' ' ? QChar(QChar::Nbsp) : character;
    }
    return joined;
}

QString PlayTexts::finesseKey(KeyUse key)
{
    if (key.action == Action::Left)
        return key.isHeld ? tr("Slide to the left wall") : tr("Tap left");
    if (key.action == Action::Right)
        return key.isHeld ? tr("Slide to the right wall") : tr("Tap right");
    return control(controlOf(key.action));
}

QString PlayTexts::keysToHold(KeySet keys, const Rules& rules)
{
    QStringList names;
    for (const Control each : controlsOf(Scheme::Keyboard)) {
        if (const auto action = actionOf(each); action && keys.has(*action))
            names.append(unbreakable(control(each, rules)));
    }
    return tr("Keep pressed: %1").arg(names.join(" + "));
}

QString PlayTexts::shorterInput(const std::vector<KeyUse>& keys)
{
    QStringList steps;
    for (const KeyUse key : keys)
        steps.append(unbreakable(finesseKey(key)));
    steps.append(unbreakable(control(Control::Drop)));
    return tr("Too many keys. This is enough:") + '\n' + steps.join(" → ");
}

} // namespace fangkuai
