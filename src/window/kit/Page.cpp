#include "window/kit/Page.h"

namespace fangkuai {

void Page::perform(PageCommand command)
{
    if (canPerform(command))
        execute(command);
}

void Page::linkButton(const QAbstractButton* button, Place place)
{
    connect(button, &QAbstractButton::clicked, this, [this, place] { emit placeRequested(place); });
}

void Page::setScenery(int level)
{
    if (std::exchange(scenery_, level) != level)
        emit sceneryChanged(level);
}

} // namespace fangkuai

#include "moc_Page.cpp"
