#pragma once

#include "game/core/Zodiac.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QButtonGroup;

namespace fangkuai {

class Appearance;
class Archive;
class Preferences;

/// Shows the seals of the twelve animals from the weakest up, and lets the player choose whom to play. A tick marks
/// each one that they have beaten.
class AnimalPicker : public Localized<QWidget> {
    Q_OBJECT

public:
    AnimalPicker(Preferences& preferences, const Archive& archive, const Appearance& appearance,
                 QWidget* parent = nullptr);

    /// Returns the colour of an animal's seal, by the number that a Player would have for it.
    static int sealColourOf(Animal animal);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void present();

    const Preferences& preferences_;
    const Archive& archive_;
    QButtonGroup* seals_;
};

} // namespace fangkuai
