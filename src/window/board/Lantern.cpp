#include "window/board/Lantern.h"

#include "window/board/Brush.h"

namespace fangkuai {

void paintLantern(QPainter& painter, const QRectF& square)
{
    places::Brush brush(painter, square, square.width() / 100);
    // The dark edges show on a light ground, and the gold and the flame on a dark one.
    const auto edged = [&](const places::Outline& outline, const places::Pigment& pigment) {
        brush.line(outline, 0x7a1c14, 5);
        brush.fill(outline, pigment);
    };
    edged("M45 78 L55 78 L60 97 L40 97 Z", places::graded(82, 0xf08a1e, 97, 0xffd75e));
    QRadialGradient paper(50, 46, 46);
    paper.setStops({{0, 0xfff3b0}, {0.24, 0xffb347}, {0.58, 0xf5452c}, {1, 0xd01f26}});
    edged(places::oval(50, 45, 45, 34), paper);
    for (const qreal across : {13, 32})
        brush.line(places::oval(50, 45, across, 33), withAlpha(0xffd97a, 0.7), 2.4);
    edged("M33 3 L67 3 L69 14 L31 14 Z M32 75 L68 75 L66 83 L34 83 Z", 0xffcd45);
}

} // namespace fangkuai
