#include "window/match/AnimalPicker.h"

#include "data/storage/Archive.h"
#include "data/storage/Preferences.h"
#include "window/kit/PlayerButton.h"
#include "window/text/AnimalFace.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace fangkuai {

AnimalPicker::AnimalPicker(Preferences& preferences, const Archive& archive, const Appearance& appearance,
                           QWidget* parent)
    : Localized(parent), preferences_(preferences), archive_(archive), seals_(new QButtonGroup(this))
{
    constexpr int columns = 6;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(columns, 1);
    for (int index = 0; const Animal animal : allAnimals) {
        auto* seal = new PlayerButton(PlayerButton::Layout::SmallSeal, appearance, this);
        seal->setCheckable(true);
        seals_->addButton(seal, numberOf(animal));
        grid->addWidget(seal, index / columns, index % columns);
        ++index;
    }
    connect(seals_, &QButtonGroup::idClicked, this, [&preferences](int number) {
        preferences.change([number](Options& options) { options.games[GameKind::Versus].variant = number; });
    });
    connect(&preferences, &Preferences::changed, this, &AnimalPicker::present);
    present();
}

/// The colours go up with the strength: green, amber, blue, violet, red and ink.
int AnimalPicker::sealColourOf(Animal animal)
{
    return std::array{2, 3, 1, 4, 0, 5}[indexOf(animal) / 2];
}

void AnimalPicker::retranslate()
{
    present();
}

void AnimalPicker::showEvent(QShowEvent* event)
{
    present();
    Localized::showEvent(event);
}

void AnimalPicker::present()
{
    for (const Animal animal : allAnimals) {
        const AnimalFace face = AnimalFace::of(animal);
        const bool isBeaten = archive_.bests().best({GameKind::Versus, numberOf(animal)}).has_value();
        auto* seal = qobject_cast<PlayerButton*>(seals_->button(numberOf(animal)));
        seal->setSeal(face.name, face.inscription, sealColourOf(animal));
        seal->setTicked(isBeaten);
        seal->setToolTip(isBeaten ? tr("%1, whom you have beaten").arg(face.name) : QString());
        seal->setAccessibleDescription(face.manner);
    }
    seals_->button(preferences_.options().games[GameKind::Versus].variant)->setChecked(true);
}

} // namespace fangkuai

#include "moc_AnimalPicker.cpp"
