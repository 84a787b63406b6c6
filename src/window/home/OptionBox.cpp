#include "window/home/OptionBox.h"

#include "storage/Preferences.h"

namespace fangkuai {

OptionBox::OptionBox(Preferences& preferences, Tie tie, QWidget* parent)
    : Localized(parent), preferences_(preferences), tie_(std::move(tie))
{
    setSizeAdjustPolicy(AdjustToContents);
    setFocusPolicy(Qt::TabFocus); // After a choice by mouse, the arrows still go from card to card.
    setMaxVisibleItems(static_cast<int>(tie_.values.size()));
    OptionBox::retranslate();
    connect(&preferences, &Preferences::changed, this, &OptionBox::showOption);
    connect(this, &QComboBox::activated, this, [this](int index) {
        preferences_.change([&](Options& options) { tie_.write(options, tie_.values[index]); });
    });
}

void OptionBox::retranslate()
{
    setAccessibleName(tie_.name());
    setToolTip(tie_.name());
    setPlaceholderText(tr("Custom"));
    clear();
    for (const int value : tie_.values)
        addItem(tie_.textOf(value), value);
    showOption();
}

void OptionBox::showOption()
{
    setCurrentIndex(findData(tie_.read(preferences_.options())));
}

} // namespace fangkuai
