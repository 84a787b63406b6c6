#pragma once

#include "data/profile/Options.h"

#include <QCoreApplication>

namespace fangkuai {

/// Names the themes, for the menu and the settings.
class LookTexts {
    Q_DECLARE_TR_FUNCTIONS(LookTexts)

public:
    static QString theme(ThemeChoice theme);
};

} // namespace fangkuai
