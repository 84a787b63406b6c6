#pragma once

#include "window/kit/Localized.h"
#include "window/kit/Request.h"

#include <QAbstractButton>

namespace fangkuai {

/// Something that fills the window, and leaves it to others to act on what the player asks for.
class Page : public Localized<QWidget> {
    Q_OBJECT

public:
    using Localized::Localized;

    /// The page has just been brought to the front, and takes the keyboard.
    virtual void enter() = 0;
    /// The level that the landscape behind it is to show.
    [[nodiscard]] int scenery() const { return scenery_; }

signals:
    void requested(fangkuai::Request request);
    void sceneryChanged(int level);

protected:
    void offer(const QAbstractButton* button, Request request);
    void setScenery(int level);

private:
    int scenery_ = 1;
};

} // namespace fangkuai
