#include "window/board/Typeface.h"

#include <QFontDatabase>

namespace fangkuai {

QFont brushed(QFont font)
{
    static const QStringList brush =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/typeface/brush.ttf"));
    font.setFamilies(brush + font.families());
    font.setWeight(QFont::Bold);
    return font;
}

} // namespace fangkuai
