#include "window/board/Typeface.h"

#include <QFontDatabase>
#include <QResource>

namespace fangkuai {

const QStringList& loadBrushTypeface()
{
    // Given the file's name, Qt would copy all of it, and again for each thread that paints with it.
    static const QStringList families = QFontDatabase::applicationFontFamilies(
        QFontDatabase::addApplicationFontFromData(QResource(":/typeface/brush.ttf").uncompressedData()));
    return families;
}

QFont brushed(QFont font)
{
    font.setFamilies(loadBrushTypeface() + font.families());
    font.setWeight(QFont::Bold);
    return font;
}

} // namespace fangkuai
