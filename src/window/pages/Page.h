#pragma once

#include "window/Localized.h"
#include "window/Request.h"

#include <QAbstractButton>

namespace fangkuai {

/// Something that fills the window, and leaves it to others to act on what the player asks for.
class Page : public Localized<QWidget> {
    Q_OBJECT

public:
    using Localized::Localized;

    /// The page has just been brought to the front, and takes the keyboard.
    virtual void enter() = 0;

signals:
    void requested(fangkuai::Request request);

protected:
    void offer(const QAbstractButton* button, Request request)
    {
        connect(button, &QAbstractButton::clicked, this, [this, request] { emit requested(request); });
    }
};

} // namespace fangkuai
