#include "window/board/Sheet.h"

namespace fangkuai::places {
namespace grove {

constexpr QRgb mist = 0xf0f5ea;

void paintSpray(Sheet& sheet, qreal length, const QColor& colour)
{
    const auto here = sheet.at(0, 0, sheet.within(1) > 0 ? length : -length, sheet.within(22));
    sheet.line("M0 0 Q30 -40 80 -36", colour, 2.2);
    for (const QPointF root : {QPointF(34, -28), QPointF(80, -36)}) {
        for (const qreal degrees : {-8, 32, 72})
            sheet.leaf(root.x(), root.y(), sheet.between(55, 90), degrees + sheet.within(14), colour, 0.17);
    }
}

void paintBamboo(Sheet& sheet, qreal x, qreal height, const QColor& colour)
{
    const auto here = sheet.at(x, -1, 100, sheet.within(5));
    const qreal joint = 2 + height / 11;
    const qreal bend = sheet.within(1.4);
    for (qreal risen = 0; risen < height; risen += joint) {
        const qreal half = (0.12 + height / 75) * (1 - 0.7 * risen / height);
        sheet.box(-half, 0.15 - joint, 2 * half, joint - 0.15, colour.lighter(112));
        sheet.box(0.3 * half, 0.15 - joint, 0.7 * half, joint - 0.15, colour);
        sheet.painter().translate(0, -joint);
        sheet.painter().rotate(bend);
        sheet.dab(0, 0.2, 1.3 * half, 0.25 * half, colour.darker(118));
        if (risen > 0.34 * height)
            paintSpray(sheet, 0.95 * joint, colour.darker(sheet.within(1) > 0 ? 100 : 116));
    }
}

void paintMist(Sheet& sheet, qreal y, qreal strength)
{
    for (const qreal x : sheet.spaced(0, 1, 60))
        sheet.glow(x, y + sheet.within(3), 50, 5, mist, strength);
}

void paintPanda(Sheet& sheet, qreal x, qreal size)
{
    constexpr QRgb black = 0x2b3032;
    constexpr QRgb white = 0xfffef6;
    const auto here = sheet.at(x, -2, size);
    sheet.inked(oval(0, -29, 31, 29), white);
    for (const qreal side : {-100, 100}) {
        const auto half = sheet.at(0, 0, side);
        sheet.dab(21, -88, 9, 9, black);
        sheet.line("M20 -50 Q36 -36 12 -31", black, 14);
        sheet.dab(26, -9, 13, 12, black);
        sheet.dab(27, -7, 5, 4.5, 0x9a8f8c);
    }
    sheet.inked(oval(0, -69, 28, 23), white);
    for (const qreal side : {-100, 100}) {
        const auto half = sheet.at(0, 0, side);
        sheet.fill("M6 -74 C10 -82 22 -72 18 -65 C14 -60 4 -66 6 -74", black);
        sheet.dab(11, -72, 2, 2, white);
        sheet.dab(20, -59, 4, 2.5, 0xf8c4bc);
        sheet.line("M0 -61 Q1 -53 6 -57", black, 1.3);
    }
    sheet.dab(0, -62, 4, 2.8, black);
    sheet.line("M0 -22 L34 -58", 0x5fa04e, 3);
    for (const qreal degrees : {-70, -25, 20})
        sheet.leaf(33, -57, 24, degrees, 0x5fa04e);
}

} // namespace grove

void paintGrove(Sheet& sheet)
{
    using namespace grove;
    const qreal left = sheet.across(0.17);
    const qreal right = sheet.across(0.82);
    sheet.sky(0xd3e3d8, mist, 0xd5e4d0);
    sheet.sun(sheet.across(0.56), sheet.up(0.8), 6, 0xfffff4, 0xfffbdc);
    sheet.skyline(36, withAlpha(0xa9c0b4, 0.4));
    // The stems grow taller towards the right, which leaves the title its sky.
    const auto stand = [&](qreal gap, qreal scale, const QColor& colour) {
        for (const qreal x : sheet.spaced(0, 1, gap)) {
            const qreal tall = std::clamp((x / sheet.across(1) - 0.5) * 3.6, 0.0, 1.0);
            paintBamboo(sheet, x, scale * sheet.between(0.75, 1) * (21 + tall * (-sheet.up(1) - 16)), colour);
        }
    };
    stand(5.5, 1.05, 0xb0c8b4);
    paintMist(sheet, -20, 0.8);
    sheet.bank(6, 2, 0xb4ccae, 0xd0dfc6);
    stand(9, 0.95, 0x7fa98a);
    paintMist(sheet, -8, 0.85);
    sheet.glow(right, sheet.up(0.56), 60, 6, mist, 0.85);
    for (const qreal x : {-24, -19, -12, 15, 21})
        paintBamboo(sheet, left + x, sheet.between(17, 22), 0x467c56);
    for (const qreal x : {-17, -12, 13, 20, 27})
        paintBamboo(sheet, right + x, -sheet.up(sheet.between(0.85, 1.15)), 0x3f7852);
    sheet.bank(2.6, 1, 0x8fb27c, 0x55805e);
    for (const qreal x : sheet.spaced(0.03, 0.97, 34)) {
        if (qAbs(x - left) < 10 || qAbs(x - right) < 12)
            continue;
        sheet.rock(x, 0, sheet.between(5, 9), 0xc2cdc2, 0x6f857c);
        for (const qreal degrees : {-130, -105, -80, -55})
            sheet.leaf(x + 6, -1, sheet.between(3, 5), degrees, 0x3f7852, 0.14);
    }
    paintPanda(sheet, left + 1, 12);
    paintPanda(sheet, right, -19);
}

} // namespace fangkuai::places
