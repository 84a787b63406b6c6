#include "window/board/Landscape.h"

#include "window/board/Hills.h"
#include "window/board/Jitter.h"
#include "window/board/Motifs.h"
#include "window/board/Places.h"

#include <QPainter>

namespace fangkuai {
namespace {

// The picture is one unit high and stands on the bottom edge; a tall area only adds sky.
constexpr qreal narrowestPicture = 1.2;
/// Above this line, only colours on which text is readable are used.
constexpr qreal textLine = 0.675;
constexpr qreal waterLine = 0.85;

/// Paints the whole landscape, with high peaks and pines on the left, open water on the right, and a calm middle.
class Painting {
public:
    Painting(QPainter& painter, const QRectF& bounds, Theme::Scenery scenery, int level)
        : painter_(painter),
          bounds_(bounds),
          night_(scenery == Theme::Scenery::Night),
          season_(seasonOf(level)),
          inks_(inksOf(scenery, season_)),
          spread_(std::clamp(bounds.width() / 1.5, 0.8, 1.5))
    {
    }

    void paint()
    {
        paintSky();
        paintOrb();
        paintDistance();
        paintPeaks();
        paintWater();
        paintShores();
        paintLife();
        paintWeather();
    }

private:
    [[nodiscard]] qreal fromLeft(qreal x) const { return x * spread_; }
    [[nodiscard]] qreal fromRight(qreal x) const { return bounds_.width() - x * spread_; }
    [[nodiscard]] qreal across(qreal share) const { return bounds_.width() * share; }
    /// Returns the centre of the sun or the moon. The moon is too bright to lie behind text, so it is only just rising.
    [[nodiscard]] QPointF orb() const { return {fromRight(night_ ? 0.22 : 0.18), night_ ? 0.742 : 0.36}; }

    void paintSky()
    {
        QLinearGradient sky(0, 0, 0, 1);
        sky.setStops({{0, inks_.zenith},
                      {0.36, mixed(inks_.zenith, inks_.haze, 0.42)},
                      {textLine, inks_.haze},
                      {0.82, mixed(inks_.haze, inks_.mist, 0.62)},
                      {0.88, mixed(inks_.water, inks_.mist, 0.42)},
                      {1, inks_.water}});
        painter_.fillRect(bounds_, sky);
    }

    void paintGlow(QPointF centre, QSizeF reach, const QColor& colour, qreal strength)
    {
        QRadialGradient glow({0.5, 0.5}, 0.5);
        glow.setCoordinateMode(QGradient::ObjectMode);
        glow.setStops({{0, withAlpha(colour, strength)},
                       {0.35, withAlpha(colour, strength * 0.55)},
                       {0.7, withAlpha(colour, strength * 0.13)},
                       {1, withAlpha(colour, 0)}});
        painter_.setBrush(glow);
        painter_.drawEllipse(centre, reach.width(), reach.height());
    }

    void paintOrb()
    {
        constexpr qreal radius = 0.056;
        const QPointF centre = orb();
        if (night_) {
            paintGlow(centre, {0.6, 0.5}, inks_.haze, 0.9);
            paintGlow(centre + QPointF(0, 0.04), {0.36, centre.y() + 0.04 - textLine}, inks_.orb, 0.4);
        } else {
            paintGlow(centre, {0.2, 0.2}, inks_.orb, 0.25);
        }
        QLinearGradient face(0, centre.y() - radius, 0, centre.y() + radius);
        face.setStops({{0.3, inks_.orb}, {1, mixed(inks_.orb, inks_.mist, 0.45)}});
        painter_.setBrush(face);
        painter_.drawEllipse(centre, radius, radius);
    }

    void paintRange(const QList<Hills::Peak>& peaks, qreal foot, const QColor& ink, qreal detail)
    {
        const qreal summit = std::ranges::min(peaks, {}, &Hills::Peak::top).top;
        const QColor thinned = mixed(summit < textLine ? inks_.haze : inks_.mist, ink, night_ ? 0.45 : 0.1);
        Hills{peaks, foot, ink, thinned, detail, ++ranges_}.paint(painter_);
    }

    void paintDistance()
    {
        const QColor faintest = withAlpha(inks_.farHill, 0.55);
        paintRange({{fromLeft(0.29), 0.41, 0.1},
                    {fromLeft(0.44), 0.53, 0.085},
                    {across(0.43), 0.61, 0.11},
                    {across(0.56), 0.63, 0.1},
                    {fromRight(0.48), 0.57, 0.085},
                    {fromRight(0.38), 0.65, 0.07}},
                   0.8, faintest, 0);
        paintRange({{fromRight(0.1), 0.5, 0.07}, {fromRight(-0.02), 0.38, 0.1}}, 0.78, faintest, 0);
        paintRange({{fromLeft(0.02), 0.2, 0.125}, {fromLeft(0.22), 0.4, 0.085}, {fromLeft(0.36), 0.59, 0.08}}, 0.78,
                   inks_.farHill, 0.4);
    }

    void paintPeaks()
    {
        paintRange({{fromLeft(0.11), 0.3, 0.1}, {fromLeft(0.045), 0.36, 0.08}, {fromLeft(0.19), 0.47, 0.07}}, 0.74,
                   inks_.hill, 1);
        paintRange({{fromLeft(0.0), 0.5, 0.09},
                    {fromLeft(0.2), 0.565, 0.075},
                    {fromLeft(0.13), 0.62, 0.07},
                    {fromLeft(0.3), 0.67, 0.06}},
                   0.83, inks_.hill, 1);
        paintRange({{fromRight(0.015), 0.53, 0.085}, {fromRight(0.1), 0.66, 0.05}}, 0.84, inks_.hill, 1);

        const QColor farShore = mixed(inks_.mist, inks_.shore, night_ ? 0.66 : 0.42);
        paintRange({{fromRight(0.17), 0.78, 0.09},
                    {fromRight(0.34), 0.785, 0.1},
                    {fromRight(0.44), 0.745, 0.07},
                    {across(0.52), 0.8, 0.2},
                    {fromLeft(0.48), 0.765, 0.09},
                    {fromLeft(0.38), 0.735, 0.065}},
                   waterLine + 0.01, farShore, 0.5);
    }

    void paintWater()
    {
        Jitter jitter(3);
        for (int ripple = 0; ripple < 36; ++ripple) {
            const QPointF at{across(jitter.between(0.1, 1)), jitter.between(waterLine + 0.015, 1)};
            painter_.setBrush(withAlpha(night_ ? inks_.mist : inks_.shore, jitter.between(0.06, 0.2)));
            painter_.drawEllipse(at, jitter.between(0.02, 0.09), 0.0011);
        }
        for (qreal y = waterLine + 0.005; y < 1; y += 0.0065) {
            const qreal near = (y - waterLine) / (1 - waterLine);
            const QPointF at(orb().x() + jitter.within(0.012 + 0.03 * near), y);
            painter_.setBrush(withAlpha(inks_.orb, 0.62 * (1 - near)));
            painter_.drawEllipse(at, jitter.between(0.012, 0.05), 0.0015);
        }
    }

    void paintShores()
    {
        const QColor thinned = mixed(inks_.shore, inks_.mist, night_ ? 0.22 : 0.62);
        const QColor snow = season_ == Season::Winter ? withAlpha(inks_.flower, 0.85) : QColor(Qt::transparent);
        const auto on = [](const Hills& hills, qreal x) { return QPointF(x, hills.ridgeAt(x) + 0.003); };

        const Hills spit{{{fromLeft(0.27), 0.865, 0.07}, {fromLeft(0.4), 0.905, 0.07}},
                         0.96,
                         mixed(inks_.shore, inks_.mist, 0.15),
                         thinned,
                         0.8,
                         21};
        spit.paint(painter_);
        paintPavilion(painter_, {on(spit, fromLeft(0.27)), 0.046}, mixed(inks_.brush, inks_.shore, 0.5));
        paintFloweringTree(painter_, {on(spit, fromLeft(0.27) + 0.06), 0.07}, inks_.shore, inks_.flower, 4);

        const Hills crag{{{fromLeft(0.0), 0.86, 0.13},
                          {fromLeft(0.1), 0.895, 0.13},
                          {fromLeft(0.19), 0.955, 0.11},
                          {fromLeft(0.27), 0.988, 0.16}},
                         1.12,
                         inks_.brush,
                         thinned,
                         1,
                         22};
        paintPine(painter_, {on(crag, 0.04), 0.13, true}, mixed(inks_.brush, inks_.shore, 0.8), snow, 2);
        crag.paint(painter_);
        paintPine(painter_, {on(crag, fromLeft(0.085)), 0.2}, inks_.brush, snow, 1);

        const Hills bank{
            {{fromRight(0.01), 0.92, 0.12}, {fromRight(0.13), 0.968, 0.1}}, 1.08, inks_.brush, thinned, 1, 23};
        bank.paint(painter_);
        paintFloweringTree(painter_, {on(bank, bounds_.width() - 0.025), 0.13, true}, inks_.brush, inks_.flower, 7);
    }

    void paintLife()
    {
        const QColor high = night_ ? inks_.brush : inks_.hill;
        paintBoat(painter_, {{orb().x() - 0.01, 0.89}, 0.095}, inks_.brush);
        paintBough(painter_, {{bounds_.width(), bounds_.top() + 0.04}, 0.3}, high, inks_.paleFlower, season_);
        const int birds = season_ == Season::Autumn ? 7 : 3;
        paintFlock(painter_, {orb() + QPointF(0.02, night_ ? -0.17 : 0.075), 0.13}, high, birds);
    }

    /// Paints petals, fireflies, leaves or snow, and at night also stars.
    void paintWeather()
    {
        Jitter jitter(5);
        painter_.setBrush(mixed(inks_.haze, inks_.paleFlower, 0.2));
        for (int star = 0; night_ && star < 70; ++star) {
            const QPointF at{across(jitter.between(0.18, 1)), jitter.between(bounds_.top(), 0.3)};
            const qreal size = jitter.between(0.0008, 0.002);
            painter_.drawEllipse(at, size, size);
        }
        const bool snowing = season_ == Season::Winter;
        for (int flake = 0; flake < (snowing ? 320 : 34); ++flake) {
            const QPointF at{across(jitter.between(0, 1)), jitter.between(snowing ? bounds_.top() : 0.4, 1)};
            const qreal size = jitter.between(0.001, 0.003);
            const bool low = at.y() > textLine + 0.01;
            painter_.setBrush(withAlpha(low ? inks_.flower : inks_.paleFlower, jitter.between(0.35, 0.85)));
            painter_.drawEllipse(at, snowing ? size : 1.4 * size, size);
        }
    }

    QPainter& painter_;
    QRectF bounds_;
    bool night_;
    Season season_;
    Inks inks_;
    /// Stretches the scenery at both sides, which has more room in a wide picture.
    qreal spread_;
    int ranges_ = 0;
};

/// Returns a tile of paper grain, which also hides the banding of a slow gradient.
QImage paperGrain()
{
    constexpr int side = 96;
    QImage grain(side, side, QImage::Format_ARGB32_Premultiplied);
    Random random(1);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int alpha = random.below(5);
            const int grey = alpha * random.below(2);
            grain.setPixel(x, y, qRgba(grey, grey, grey, alpha));
        }
    }
    return grain;
}

/// Turns the painting of a place into night, or into a pale wash, so that text is readable on any of its colours.
void veil(QPainter& painter, const QRect& area, Theme::Scenery scenery)
{
    const auto lay = [&](QPainter::CompositionMode mode, const QColor& behindText, const QColor& atTheFoot) {
        QLinearGradient shade(area.topLeft(), area.bottomLeft());
        shade.setStops({{0.68, behindText}, {1, atTheFoot}});
        painter.setCompositionMode(mode);
        painter.fillRect(area, shade);
    };
    painter.save();
    if (scenery == Theme::Scenery::Night) {
        lay(QPainter::CompositionMode_Multiply, QRgb{0x505472}, QRgb{0x606a90});
    } else {
        lay(QPainter::CompositionMode_Screen, QRgb{0x606060}, QRgb{0x202020});
        lay(QPainter::CompositionMode_Lighten, QRgb{0xaaaaaa}, Qt::black);
    }
    painter.restore();
}

} // namespace

void paintLandscape(QPainter& painter, const QRect& area, const Theme& theme, Vista vista)
{
    if (theme.scenery == Theme::Scenery::None || area.isEmpty()) {
        painter.fillRect(area, theme.window);
        return;
    }
    if (const Place* place = std::get_if<Place>(&vista)) {
        paintPlace(painter, area, *place);
        veil(painter, area, theme.scenery);
        return;
    }
    const qreal unit = std::min<qreal>(area.height(), area.width() / narrowestPicture);
    const QSizeF size = QSizeF(area.size()) / unit;
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.translate(area.left(), area.top() + area.height() - unit);
    painter.scale(unit, unit);
    Painting(painter, QRectF(QPointF(0, 1 - size.height()), size), theme.scenery, std::get<int>(vista)).paint();
    painter.restore();
    painter.fillRect(area, paperGrain());
}

} // namespace fangkuai
