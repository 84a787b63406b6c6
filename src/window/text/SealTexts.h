#pragma once

#include "data/profile/Seals.h"
#include "game/core/BlockStyle.h"

#include <QCoreApplication>

namespace fangkuai {

/// Names what can be earned.
class SealTexts {
    Q_DECLARE_TR_FUNCTIONS(SealTexts)

public:
    /// Says what earns \a seal.
    static QString task(const Seal& seal);
    /// Says how near \a figure is to \a seal, which must be a count.
    static QString progress(const Seal& seal, int figure);
    static QString style(BlockStyle style);
};

} // namespace fangkuai
