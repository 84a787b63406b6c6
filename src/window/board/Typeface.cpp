#include "window/board/Typeface.h"

#include <QFontDatabase>

namespace fangkuai {

const QStringList& loadBrushTypeface()
{
    static const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/typeface/brush.ttf"));
    return families;
}

QFont brushed(QFont font)
{
    font.setFamilies(loadBrushTypeface() + font.families());
    font.setWeight(QFont::Bold);
    return font;
}

} // namespace fangkuai
