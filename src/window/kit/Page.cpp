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

void Page::setScenery(Vista vista)
{
    if (std::exchange(scenery_, vista) != vista)
        emit sceneryChanged(vista);
}

} // namespace fangkuai

#include "moc_Page.cpp"
