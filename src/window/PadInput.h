#pragma once

#include "devices/PadButton.h"
#include "window/Context.h"

#include <QObject>

namespace fangkuai {

/// Lets gamepads play while a game runs, and work pages and dialogs as the keyboard would at all other times.
class PadInput : public QObject {
    Q_OBJECT

public:
    explicit PadInput(const Context& context, QObject* parent = nullptr);

private:
    void route(int pad, PadButton button, bool down);

    Context context_;
};

} // namespace fangkuai
