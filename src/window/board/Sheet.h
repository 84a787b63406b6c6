#pragma once

#include "window/board/Brush.h"
#include "window/board/Hills.h"

namespace fangkuai::places {

/// Holds the brush for one place, and paints what several places share. The origin is at the left end of the river
/// line, so the land has a negative y. The sheet is at least 170 units wide, and has at least 66 units of sky.
class Sheet : public Brush {
public:
    Sheet(QPainter& painter, const QRectF& area);

    /// Returns the x at a share of the width.
    [[nodiscard]] qreal across(qreal share) const { return share * bounds_.width(); }
    /// Returns the y at a share of the way from the river line to the top.
    [[nodiscard]] qreal up(qreal share) const { return share * bounds_.top(); }
    /// Returns the y at a share of the way from the river line to the bottom.
    [[nodiscard]] qreal down(qreal share) const { return share * bounds_.bottom(); }
    /// Returns uneven places about \a gap apart, so that a wider sheet has more things rather than wider gaps.
    [[nodiscard]] QList<qreal> spaced(qreal fromShare, qreal toShare, qreal gap);

    void sky(const QColor& zenith, const QColor& middle, const QColor& horizon);
    void sun(qreal x, qreal y, qreal radius, const QColor& upper, const QColor& lower);
    /// Takes the peaks and the foot in the sheet's units.
    void range(QList<Hills::Peak> peaks, qreal foot, const QColor& ink, const QColor& thinned, qreal detail);
    /// Paints a far range across the whole sheet. It is lower on the left, where the title stands.
    void skyline(qreal height, const QColor& ink);
    /// Paints a rolling strip of land across the whole sheet, and returns its outline.
    Outline bank(qreal height, qreal swell, const QColor& upper, const QColor& lower);

    // Each of these stands on its x and y, and is about as large as its size.
    void cloud(qreal x, qreal y, qreal size, const QColor& shade);
    void rock(qreal x, qreal y, qreal size, const QColor& upper, const QColor& lower);
    void tree(qreal x, qreal y, qreal size, const QColor& dark, const QColor& light);
    void willow(qreal x, qreal y, qreal size, const QColor& leaves);
    /// One storey makes a pavilion, and more make a pagoda. The size is the width of the lowest roof.
    void tower(qreal x, qreal y, qreal size, int storeys, const QColor& tiles, const QColor& walls);
    void lantern(qreal x, qreal y, qreal size);

private:
    QRectF bounds_;
    int ranges_ = 0;
};

// Each of these paints all that lies above the river line.
void paintVillage(Sheet& sheet);
void paintGarden(Sheet& sheet);
void paintMeadow(Sheet& sheet);
void paintShore(Sheet& sheet);
void paintGrove(Sheet& sheet);
void paintPeaks(Sheet& sheet);

} // namespace fangkuai::places
