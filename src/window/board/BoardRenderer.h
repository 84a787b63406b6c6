#pragma once

#include "window/board/EffectList.h"
#include "window/board/PaintContext.h"

#include <QRegion>

namespace fangkuai {

/// Draws a scene with any QPainter that works in device pixels.
class BoardRenderer {
public:
    void setTheme(const Theme& theme);
    void setGeometry(QSize devicePixels, qreal pixelRatio, Scene::Shape shape);

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const BoardLayout& layout() const { return layout_; }

    /// Skips the parts that lie outside \a dirty. The caller paints the background around the frame.
    void paint(QPainter& painter, const Scene& scene, const QRegion& dirty);
    /// Paints \a effects over what paint() has painted, but keeps the falling piece on top.
    void paintEffects(QPainter& painter, const Scene& scene, const EffectList& effects, const QRegion& dirty);
    /// Returns the region in which two scenes of the same shape look different.
    [[nodiscard]] QRegion difference(const Scene& before, const Scene& after) const;

private:
    PaintContext contextFor(QPainter& painter) { return {painter, layout_, theme_, tiles_, words_, sweeps_}; }
    void paintPanels(QPainter& painter, const Scene& scene, const QRegion& dirty);
    void paintFrame(QPainter& painter, const Scene& scene) const;
    void paintMeter(QPainter& painter, const Scene& scene, const QColor& alarm) const;
    void paintField(QPainter& painter, const Scene& scene, const QRegion& dirty);
    void paintCell(QPainter& painter, const Scene& scene, Point place);

    Theme theme_ = Theme::dark();
    BoardLayout layout_;
    /// The empty field, which is null until it is first painted.
    QImage well_;
    TileCache tiles_;
    TextCache words_;
    SweepCache sweeps_;
};

} // namespace fangkuai
