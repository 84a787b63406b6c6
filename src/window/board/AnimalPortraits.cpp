#include "window/board/AnimalPortraits.h"

#include "window/board/Brush.h"

#include <array>

namespace fangkuai {

// The origin is the centre of the disc. Nothing is clipped, since a clip would have a jagged edge, so every ear and
// horn has to end within 47 units of it.
namespace places::zodiac {

constexpr QRgb soot = 0x2f2630;
constexpr QRgb milk = 0xfffdf7;
constexpr QRgb cream = 0xfbe6c4;
constexpr QRgb pink = 0xf7a3ab;
constexpr QRgb scarlet = 0xe5483a;
constexpr QRgb gold = 0xf7c548;

/// Returns \a right and its mirror image as two separate shapes, which `symmetric` would join into one.
Outline paired(const Outline& right)
{
    Outline both = right;
    both.addPath(QTransform::fromScale(-1, 1).map(right));
    return both;
}

void paintEyes(Brush& brush, qreal x, qreal y, qreal size = 3.8)
{
    brush.fill(paired(oval(x, y, size, size * 1.2)), soot);
    // The glints are not mirrored, because that would make the animal squint.
    for (const qreal eye : {-x, x})
        brush.dab(eye - size * 0.28, y - size * 0.42, size * 0.38, size * 0.38, milk);
}

/// The blush is opaque, because a thin red turns to mud on grey or green.
void paintCheeks(Brush& brush, qreal x, qreal y)
{
    brush.fill(paired(oval(x, y, 4.8, 3.3)), 0xf8a59c);
}

/// Paints a small nose at \a y, and the cleft smile that hangs from it.
void paintNoseAndSmile(Brush& brush, qreal y, QRgb colour, qreal size = 100)
{
    const auto here = brush.at(0, y, size);
    brush.line(paired("M0 2 L0 5 C1 10 7 10 9 6"), soot, 160 / size);
    brush.fill(symmetric("M0 -3 C8 -3 5 2 0 4"), colour);
}

void paintPig(Brush& brush)
{
    constexpr QRgb hide = 0xfcc4c4;
    constexpr QRgb snout = 0xf08799;
    brush.inked(paired("M9 -23 Q18 -34 30 -32 Q36 -22 30 -8"), hide);
    brush.fill(paired("M15 -21 Q20 -28 27 -28 Q30 -22 27 -13"), snout);
    brush.inked(oval(0, 6, 35, 30), hide);
    paintEyes(brush, 16, -3);
    paintCheeks(brush, 25, 11);
    brush.inked(oval(0, 11, 14.5, 10.5), snout);
    brush.fill(paired(oval(5.4, 11, 2.6, 4)), 0x863449);
    brush.line("M-7 26 Q0 31 7 26", soot, 1.6);
}

void paintRabbit(Brush& brush)
{
    brush.inked(paired("M4 -6 C0 -26 6 -43 15 -42 C25 -40 24 -20 17 -4"), milk);
    brush.fill(paired("M10 -11 C7 -24 10 -36 14 -36 C19 -34 17 -20 13 -11"), pink);
    brush.inked(symmetric("M0 -11 C18 -11 29 4 29 18 C29 32 14 37 0 37"), milk);
    paintEyes(brush, 12, 9);
    paintCheeks(brush, 20, 19);
    brush.inked("M-4 25 L-4 30 Q0 32 4 30 L4 25", milk, 1);
    paintNoseAndSmile(brush, 17, 0xe9758b, 85);
}

void paintGoat(Brush& brush)
{
    brush.inked(paired("M5 -21 C7 -42 30 -43 35 -22 C27 -32 18 -30 16 -17"), 0xc99a5b);
    brush.line(paired("M10 -31 L17 -25 M19 -36 L22 -29"), 0x8f6535, 1.2);
    brush.inked(paired("M18 -14 Q36 -15 43 2 Q26 6 18 -5"), milk);
    brush.fill(paired("M22 -9 Q32 -9 37 -1 Q27 -1 22 -6"), pink);
    brush.inked(symmetric("M0 24 L9 24 Q12 32 8 39 L5 36 Q4 41 0 44"), 0xe4dccf);
    brush.inked(symmetric("M0 -24 C16 -24 24 -13 23 0 C22 12 16 30 0 30"), milk);
    brush.inked(symmetric("M0 -28 Q6 -30 8 -25 C16 -24 13 -14 7 -16 Q5 -11 0 -12"), cream, 1);
    paintEyes(brush, 11, 0);
    paintCheeks(brush, 15, 10);
    paintNoseAndSmile(brush, 15, 0xd97f88, 80);
}

void paintOx(Brush& brush)
{
    constexpr QRgb hide = 0xa9683f;
    brush.inked(paired("M12 -21 Q25 -22 24 -36 C36 -29 35 -13 20 -11"), milk);
    brush.inked(paired("M22 -8 Q35 -14 44 -4 Q35 7 22 2"), hide);
    brush.fill(paired("M27 -5 Q34 -8 39 -4 Q34 1 27 0"), pink);
    brush.inked(symmetric("M0 -25 C24 -25 27 -8 27 16 L0 20"), hide);
    brush.fill("M-11 -23 Q0 -33 11 -23 Q10 -17 5 -15 L3 -19 Q0 -13 -5 -13 L-5 -18 Q-9 -17 -11 -23", 0x5a3820);
    brush.fill(paired(oval(13, -4, 6.5, 7)), 0xd39a6a);
    paintEyes(brush, 13, -4);
    brush.inked(oval(0, 20, 28, 15), 0xf9d2a8);
    paintCheeks(brush, 20, 20);
    brush.fill(paired(oval(10, 15, 3, 2.6)), 0x7a4630);
    brush.line("M-11 24 Q0 32 11 24", soot, 1.6);
}

void paintRat(Brush& brush)
{
    constexpr QRgb fur = 0xaaa9b8;
    brush.inked(paired(oval(22, -18, 16, 16)), fur);
    brush.fill(paired(oval(22.5, -18, 11, 11)), pink);
    brush.inked(symmetric("M0 -17 C17 -17 28 -5 28 8 C28 21 11 37 0 37"), fur);
    brush.fill(symmetric("M0 12 Q10 14 13 27 Q6 36 0 36"), 0xe9e6ec);
    paintEyes(brush, 11, 5);
    paintCheeks(brush, 19, 13);
    brush.line(paired("M14 21 Q27 17 38 19 M13 25 Q24 25 32 29"), soot, 1.1);
    paintNoseAndSmile(brush, 21, 0xe06a82, 85);
}

void paintDog(Brush& brush)
{
    constexpr QRgb coat = 0xe7b06c;
    brush.inked(symmetric("M0 20 L22 22 L22 29 Q13 38 0 38"), scarlet);
    brush.inked(oval(0, 40, 4, 4), gold, 1);
    brush.inked(symmetric("M0 -29 C22 -29 29 -12 29 8 C29 25 15 31 0 31"), coat);
    brush.fill(symmetric("M0 -28 Q4 -28 4 -10 Q4 1 12 6 C24 16 16 30 0 30"), milk);
    brush.dab(13, -5, 8, 9, 0xc2823f);
    brush.inked(paired("M15 -27 C32 -32 44 -10 41 7 C39 19 28 16 26 4 Q24 -17 15 -27"), 0x7d4b2b);
    paintEyes(brush, 13, -4);
    brush.inked(symmetric("M0 17 L6 20 C7 29 4 33 0 33"), 0xf07f8a, 1);
    brush.line("M0 20 L0 27", 0xc9505f, 1);
    paintNoseAndSmile(brush, 9, soot, 130);
}

void paintRooster(Brush& brush)
{
    brush.inked("M-11 -16 C-27 -28 -15 -40 -8 -31 C-11 -48 9 -48 7 -32 C16 -42 27 -28 11 -16", scarlet);
    brush.inked(symmetric("M0 0 L24 4 Q33 15 35 26 L25 25 Q26 32 22 37 L13 33 Q8 41 0 44"), 0xe98f35);
    brush.inked(oval(0, 4, 27, 26), milk);
    paintEyes(brush, 13, -2);
    paintCheeks(brush, 19, 8);
    brush.inked(paired("M0 14 L4 14 C13 26 9 34 4 33 Q0 32 0 24 Z"), scarlet, 1);
    brush.inked(symmetric("M0 7 L8 9 Q5 17 0 20"), 0xe9a02f, 1);
    brush.inked(symmetric("M0 1 Q6 2 10 9 Q4 11 0 14"), gold, 1);
}

void paintHorse(Brush& brush)
{
    constexpr QRgb coat = 0xcf8449;
    constexpr QRgb mane = 0x54342a;
    brush.inked("M0 -31 C28 -34 35 -10 34 8 L30 4 Q34 18 29 28 L25 21 Q24 29 17 33 L0 0", mane);
    brush.inked(paired("M8 -25 Q10 -37 19 -41 Q25 -31 19 -19"), coat);
    brush.fill(paired("M13 -26 Q14 -32 18 -35 Q20 -30 18 -24"), cream);
    brush.inked(symmetric("M0 -29 C17 -29 23 -17 22 -4 Q21 6 16 24 L0 24"), coat);
    brush.fill(symmetric("M0 -22 L5 -10 Q2 2 5 17 L0 17"), milk);
    brush.inked(oval(0, 27, 18, 14), 0xf6d9b8);
    brush.inked("M10 -28 C8 -40 -13 -37 -15 -15 Q-9 -17 -7 -21 Q-6 -15 -2 -12 Q9 -17 10 -28", mane);
    paintEyes(brush, 12, -3);
    brush.fill(paired(oval(7.5, 23, 2.2, 3)), 0x7a4630);
    brush.line("M-8 32 Q0 38 8 32", soot, 1.6);
}

void paintSnake(Brush& brush)
{
    constexpr QRgb scales = 0x6cbf5a;
    constexpr QRgb markings = 0x358a4b;
    brush.inked("M22 33 Q41 26 38 4 Q33 19 20 21", scales);
    brush.inked(oval(0, 31, 26, 10), scales);
    brush.inked("M-18 -3 C-29 12 -24 29 -2 30 C25 31 28 14 9 15 C-6 18 -8 10 -2 0", scales);
    brush.line("M-21 12 L-15 12 M-15 24 L-12 20 M-2 28 L-1 23 M12 27 L11 22 M-13 38 L-12 34 M1 39 L1 35 M15 37 L14 33",
               markings, 2.6);
    brush.inked(symmetric("M0 -39 C18 -39 28 -25 28 -14 C28 -2 14 3 0 3"), scales);
    brush.fill(symmetric("M0 -37 L5 -31 L0 -25"), markings);
    paintEyes(brush, 13, -20, 4);
    paintCheeks(brush, 20, -10);
    brush.line("M1 -5 Q3 3 10 6 L17 5 M10 6 L12 12", scarlet, 2.4);
    brush.line("M-11 -9 Q0 -2 11 -9", soot, 1.6);
}

void paintMonkey(Brush& brush)
{
    constexpr QRgb fur = 0x96603a;
    constexpr QRgb face = 0xfbd9b0;
    brush.inked(paired(oval(32, 2, 11, 11.5)), fur);
    brush.fill(paired(oval(33, 2, 6.5, 7)), face);
    brush.inked("M-8 -25 Q-9 -34 -3 -39 L-1 -33 Q3 -38 10 -37 Q6 -32 8 -25", fur);
    brush.inked(oval(0, 3, 30, 31), fur);
    brush.fill(symmetric("M0 -11 C8 -24 30 -14 20 6 C30 20 16 31 0 31"), face);
    paintEyes(brush, 10, -2);
    paintCheeks(brush, 17, 12);
    brush.fill(paired(oval(2.5, 8, 1.3, 1.6)), 0x7a4630);
    brush.inked(symmetric("M0 16 Q6 16 10 14 Q9 26 0 26"), 0xb5483f, 1);
    brush.dab(0, 23, 4.5, 2.4, pink);
}

void paintTiger(Brush& brush)
{
    constexpr QRgb coat = 0xf59a32;
    brush.inked(paired(oval(23, -23, 10.5, 10.5)), coat);
    brush.fill(paired(oval(23, -23, 6, 6)), cream);
    brush.inked(symmetric("M0 -28 C22 -28 35 -12 35 7 C35 26 16 34 0 34"), coat);
    brush.fill(symmetric("M0 9 C10 4 20 13 18 22 Q14 33 0 33"), milk);
    // The stripes on the brow spell the character for "king", as they do on every Chinese toy tiger.
    brush.line("M-7 -22 L7 -22 M-5 -16 L5 -16 M-8 -10 L8 -10 M0 -22 L0 -10", soot, 2.4);
    brush.fill(paired("M31 -10 L22 -5 L34 -4 Z M35 2 L23 6 L35 8 Z M34 14 L24 15 L31 20 Z"), soot);
    brush.fill(paired(oval(13, 0, 6.5, 7)), cream);
    paintEyes(brush, 13, 0);
    paintNoseAndSmile(brush, 13, 0xd9605a, 115);
}

void paintDragon(Brush& brush)
{
    const Outline antlers = paired("M10 -20 Q12 -32 18 -38 M14 -29 Q22 -27 27 -31");
    brush.line(antlers, 0x8a6230, 6.6);
    brush.line(antlers, gold, 4.6);
    brush.inked(symmetric("M0 -33 Q6 -29 7 -22 Q24 -17 37 -23 Q38 -14 32 -9 Q38 -6 44 -8 Q41 3 32 5 Q32 20 22 26 "
                          "Q21 31 21 36 Q14 36 10 33 Q7 40 0 44"),
                scarlet);
    brush.inked(oval(0, -2, 27, 23), 0x3fb5a0);
    brush.fill(paired(oval(12, -6, 6, 6.5)), milk);
    paintEyes(brush, 11.5, -5.5, 4);
    brush.line(paired("M8 -16 Q14 -20 20 -14"), gold, 2.8);
    const Outline whiskers = paired("M19 13 C32 5 27 26 37 21");
    brush.line(whiskers, 0x8a6230, 3.8);
    brush.line(whiskers, gold, 2.2);
    brush.inked(symmetric("M0 6 Q4 6 6 4 C12 0 17 5 17 8 C27 18 18 31 0 31"), cream);
    brush.fill(paired(oval(10, 9, 2.4, 2)), 0x7a4630);
    brush.inked(symmetric("M0 18 Q8 18 13 15 Q11 27 0 27"), 0xb5483f, 1);
    brush.fill(paired("M5 18 L8 22 L10 17"), milk);
}

struct Portrait {
    void (*paintFace)(Brush&);
    QRgb ground;
};

/// These are in the order of `Animal`. Each ground contrasts with the coat, so that a small face stands out.
constexpr std::array<Portrait, allAnimals.size()> portraits{{{paintPig, 0xa3dcc0},
                                                             {paintRabbit, 0xc9b9ea},
                                                             {paintGoat, 0xa5d083},
                                                             {paintOx, 0xf6d98a},
                                                             {paintRat, 0xfbcfa8},
                                                             {paintDog, 0xa9d3f2},
                                                             {paintRooster, 0x93d3d3},
                                                             {paintHorse, 0xdbe8a4},
                                                             {paintSnake, 0xf9c9d4},
                                                             {paintMonkey, 0xe5bfe2},
                                                             {paintTiger, 0xc6ebf0},
                                                             {paintDragon, 0xbcc8f5}}};

} // namespace places::zodiac

void paintAnimal(QPainter& painter, const QRectF& square, Animal animal)
{
    using namespace places;
    const auto& [paintFace, ground] = zodiac::portraits[static_cast<std::size_t>(animal)];
    Brush brush(painter, square, square.width() / 100);
    const auto centre = brush.at(50, 50);
    brush.dab(0, 0, 49, 49, ground);
    // The fisherman's rim keeps a pale disc apart from a cream window.
    brush.line(oval(0, 0, 48.6, 48.6), 0xb9853a, 2.6);
    paintFace(brush);
}

} // namespace fangkuai
