#pragma once

#include "data/profile/Options.h"

#include <QCoreApplication>

namespace fangkuai {

/// What the choices of look are called, in the menu and in the settings.
class LookTexts {
    Q_DECLARE_TR_FUNCTIONS(LookTexts)

public:
    static QString theme(ThemeChoice theme);
};

} // namespace fangkuai
