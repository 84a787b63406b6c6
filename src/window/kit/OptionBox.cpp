#include "window/kit/OptionBox.h"

#include "data/storage/Preferences.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace fangkuai {

OptionBox::OptionBox(Preferences& preferences, Binding binding, QWidget* parent)
    : Localized(parent), preferences_(preferences), binding_(std::move(binding))
{
    setSizeAdjustPolicy(AdjustToContents);
    setFocusPolicy(Qt::TabFocus); // After a choice by mouse, the arrows still go from card to card.
    setMaxVisibleItems(15);       // The lowest screen has room for this many.
    OptionBox::retranslate();
    connect(&preferences, &Preferences::changed, this, &OptionBox::showOption);
    connect(this, &QComboBox::activated, this, [this](int index) {
        preferences_.change([&](Options& options) { binding_.write(options, binding_.values[index]); });
    });
}

std::vector<int> OptionBox::valuesIn(Range<int> range, int step)
{
    std::vector<int> values;
    for (int value = range.least; value <= range.most; value += step)
        values.push_back(value);
    return values;
}

void OptionBox::showPopup()
{
    // By default the list is only as wide as the box, which leaves no room for a scroll bar.
    const int bar = count() > maxVisibleItems() ? view()->verticalScrollBar()->sizeHint().width() : 0;
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth() + bar);
    QComboBox::showPopup();
}

void OptionBox::retranslate()
{
    setAccessibleName(binding_.name());
    setToolTip(binding_.name());
    setPlaceholderText(tr("Custom"));
    clear();
    for (const int value : binding_.values)
        addItem(binding_.textOf(value), value);
    showOption();
}

void OptionBox::showOption()
{
    setCurrentIndex(findData(binding_.read(preferences_.options())));
}

} // namespace fangkuai

#include "moc_OptionBox.cpp"
