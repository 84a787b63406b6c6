#include "window/board/Pictures.h"

#include <QDir>
#include <QPainter>

#include <cstdlib>

int main(int argc, char** argv)
{
    const QDir folder(argc > 1 ? argv[1] : ".");
    for (const int size : {16, 24, 32, 48, 64, 128, 256}) {
        QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        fangkuai::paintIcon(painter, image.rect());
        painter.end();
        if (!image.save(folder.filePath(QStringLiteral("fangkuai-%1.png").arg(size))))
            return EXIT_FAILURE;
    }
}
