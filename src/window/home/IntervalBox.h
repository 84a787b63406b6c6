#pragma once

#include "game/core/Catalog.h"
#include "window/kit/Localized.h"
#include "window/kit/NumberBox.h"

namespace fangkuai {

class Preferences;

/// `IntervalBox` edits the time that a piece takes to fall one row, in a game where the player may choose it.
class IntervalBox : public Localized<NumberBox> {
    Q_OBJECT

public:
    IntervalBox(Preferences& preferences, GameKind kind, QWidget* parent);

protected:
    void retranslate() override;
};

} // namespace fangkuai
