#include "window/kit/Page.h"

namespace fangkuai {

void Page::offer(const QAbstractButton* button, Request request)
{
    connect(button, &QAbstractButton::clicked, this, [this, request] { emit requested(request); });
}

void Page::setScenery(int level)
{
    if (std::exchange(scenery_, level) != level)
        emit sceneryChanged(level);
}

} // namespace fangkuai

#include "moc_Page.cpp"
