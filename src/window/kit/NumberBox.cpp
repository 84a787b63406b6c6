#include "window/kit/NumberBox.h"

#include <algorithm>

namespace fangkuai {

NumberBox::NumberBox(QWidget* parent) : QSpinBox(parent)
{
    setKeyboardTracking(false);
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
}

QValidator::State NumberBox::validate(QString& text, int& cursor) const
{
    const std::optional<double> typed = numberTyped(text);
    if (!typed) // A sign or a decimal point may be the start of a number.
        return numberTyped(text + '0') ? QValidator::Intermediate : QSpinBox::validate(text, cursor);
    // QSpinBox::validate() gets a copy, because it removes every comma from the text.
    QString whole = text;
    const bool isPlain = QSpinBox::validate(whole, cursor) == QValidator::Acceptable && valueFromText(whole) == *typed;
    return isPlain ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const
{
    if (const std::optional<double> typed = numberTyped(text))
        text = prefix() + textFromValue(qRound(std::clamp<double>(*typed, minimum(), maximum()))) + suffix();
}

std::optional<double> NumberBox::numberTyped(QString text) const
{
    text = text.remove(prefix()).remove(suffix()).trimmed();
    bool isNumber = false;
    double number = locale().toDouble(text, &isNumber);
    // A comma or a point that cannot be a thousands separator is read as the decimal separator.
    if (!isNumber)
        number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace fangkuai

#include "moc_NumberBox.cpp"
