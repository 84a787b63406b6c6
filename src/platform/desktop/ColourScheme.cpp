#include "platform/desktop/ColourScheme.h"

#include <utility>

namespace fangkuai {

ColourScheme::ColourScheme(QObject* parent) : QObject(parent), source_(openSource())
{
}

void ColourScheme::setDark(bool dark)
{
    if (std::exchange(dark_, dark) != dark)
        emit changed();
}

} // namespace fangkuai

#include "moc_ColourScheme.cpp"
