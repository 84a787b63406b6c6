#pragma once

#include "game/core/Catalog.h"
#include "window/kit/Localized.h"
#include "window/kit/NumberBox.h"

namespace fangkuai {

class Preferences;

/// The time that a piece takes to fall one row, for a game in which it can be chosen.
class IntervalBox : public Localized<NumberBox> {
    Q_OBJECT

public:
    IntervalBox(Preferences& preferences, GameKind kind, QWidget* parent);

protected:
    void retranslate() override;
};

} // namespace fangkuai
