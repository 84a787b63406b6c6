#include "window/home/IntervalBox.h"

#include "data/storage/Preferences.h"

namespace fangkuai {

IntervalBox::IntervalBox(Preferences& preferences, GameKind kind, QWidget* parent) : Localized(parent)
{
    const auto count = [](Millis time) { return static_cast<int>(time.count()); };
    setRange(count(Setup::intervalRange.least), count(Setup::intervalRange.most));
    setSingleStep(50);
    setFocusPolicy(Qt::StrongFocus);
    IntervalBox::retranslate();

    const auto showOption = [this, &preferences, kind, count] {
        setValue(count(preferences.options().games[kind].interval.value_or(Millis())));
    };
    showOption();
    connect(&preferences, &Preferences::changed, this, showOption);
    connect(this, &QSpinBox::valueChanged, this, [&preferences, kind](int interval) {
        preferences.change([&](Options& options) { options.games[kind].interval = Millis(interval); });
    });
}

void IntervalBox::retranslate()
{
    setAccessibleName(tr("Time to fall one row"));
    setToolTip(accessibleName());
    setSuffix(tr(" ms"));
}

} // namespace fangkuai

#include "moc_IntervalBox.cpp"
