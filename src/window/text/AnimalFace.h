#pragma once

#include "game/core/Zodiac.h"

#include <QCoreApplication>

namespace fangkuai {

/// How one of the computer's opponents is shown.
struct AnimalFace {
    Q_DECLARE_TR_FUNCTIONS(AnimalFace)

public:
    static AnimalFace of(Animal animal);
    /// Returns its place among the twelve, such as "7 of 12".
    static QString rung(Animal animal);

    QString name;
    /// The character on its seal, which is Chinese in any language.
    QString inscription;
    /// A sentence on how it plays.
    QString manner;
};

} // namespace fangkuai
