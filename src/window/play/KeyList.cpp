#include "window/play/KeyList.h"

#include "window/board/Boxes.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

constexpr int capGap = 3;
constexpr int columnGap = 14;
/// Any further keys of a control are shown only in the settings.
constexpr qsizetype mostCaps = 2;

} // namespace

void KeyList::setLegends(const QList<LegendRow>& first, const QList<LegendRow>& second)
{
    first_ = first;
    second_ = second;
    QStringList spoken;
    for (const LegendRow& row : first + second)
        spoken.append(row.meaning + ' ' + row.keys.join(", "));
    setAccessibleDescription(spoken.join("; "));
    setHidden(first.isEmpty());
    updateGeometry();
    update();
}

int KeyList::rowHeight() const
{
    return fontMetrics().height() + zoomed(this, 7);
}

int KeyList::capWidth(const QString& key) const
{
    return std::max(rowHeight() - zoomed(this, capGap), fontMetrics().horizontalAdvance(key) + zoomed(this, 10));
}

int KeyList::columnWidth(const QList<LegendRow>& legend) const
{
    int widest = 0;
    for (const LegendRow& row : legend) {
        int width = zoomed(this, columnGap);
        for (const QString& key : row.keys.mid(0, mostCaps))
            width += capWidth(key) + zoomed(this, capGap);
        widest = std::max(widest, width);
    }
    return widest;
}

int KeyList::meaningsWidth() const
{
    int widest = 0;
    for (const LegendRow& row : first_)
        widest = std::max(widest, fontMetrics().horizontalAdvance(row.meaning));
    return widest;
}

QSize KeyList::sizeHint() const
{
    return {meaningsWidth() + columnWidth(first_) + columnWidth(second_),
            static_cast<int>(first_.size()) * rowHeight()};
}

void KeyList::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int gap = zoomed(this, capGap);
    const auto paintCaps = [&](const LegendRow& row, QPoint corner) {
        for (const QString& key : row.keys.mid(0, mostCaps)) {
            const QRect cap(corner, QSize(capWidth(key), rowHeight() - gap));
            paintBox(painter, cap, palette().color(QPalette::Button), Qt::transparent, zoomed(this, 4));
            painter.drawText(cap, Qt::AlignCenter, key);
            corner.rx() += cap.width() + gap;
        }
    };
    // With two players the meanings are in the middle, and each player's keys are on that player's side.
    const int wordsLeft = second_.isEmpty() ? 0 : columnWidth(first_);
    const int keysLeft = wordsLeft + meaningsWidth() + zoomed(this, columnGap);
    int top = (height() - sizeHint().height() + gap) / 2;
    for (qsizetype i = 0; i < first_.size(); ++i, top += rowHeight()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRect(wordsLeft, top, meaningsWidth() + 1, rowHeight() - gap),
                         second_.isEmpty() ? Qt::AlignVCenter : Qt::AlignCenter, first_[i].meaning);
        painter.setPen(palette().color(QPalette::Text));
        if (!second_.isEmpty())
            paintCaps(first_[i], {0, top});
        paintCaps(second_.isEmpty() ? first_[i] : second_[i], {keysLeft, top});
    }
}

} // namespace fangkuai

#include "moc_KeyList.cpp"
