#include "window/kit/Page.h"

namespace fangkuai {

void Page::perform(PageCommand command)
{
    if (canPerform(command))
        execute(command);
}

void Page::linkButton(const QAbstractButton* button, Location location)
{
    connect(button, &QAbstractButton::clicked, this, [this, location] { emit locationRequested(location); });
}

void Page::setScenery(int level)
{
    if (std::exchange(scenery_, level) != level)
        emit sceneryChanged(level);
}

} // namespace fangkuai

#include "moc_Page.cpp"
