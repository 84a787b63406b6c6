#include "window/settings/ThemeButton.h"

#include "window/board/Boxes.h"
#include "window/board/Landscape.h"
#include "window/board/Pictures.h"
#include "window/kit/CardFace.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {
namespace {

QImage pictureOf(const QList<Theme>& themes, QSize size)
{
    QImage picture(size, QImage::Format_RGB32);
    QPainter painter(&picture);
    const int cell = size.height() / 7;
    QRect well(0, 0, 5 * cell, 6 * cell);
    well.moveCenter(picture.rect().center());
    for (int index = 0; const Theme& theme : themes) {
        painter.setClipRect(picture.rect().adjusted(size.width() * index++ / static_cast<int>(themes.size()), 0, 0, 0));
        paintLandscape(painter, picture.rect(), theme, 1);
        paintBox(painter, well + QMargins(2, 2, 2, 2), theme.well, theme.frame, 0);
        paintMosaic(painter, well, {".TTT.", "..T..", ".....", "J...I", "JOO.I", "JOOLI"}, theme);
    }
    return picture;
}

} // namespace

ThemeButton::ThemeButton(QList<Theme> themes, const QString& name, QWidget* parent)
    : QAbstractButton(parent), themes_(std::move(themes))
{
    setText(name);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ThemeButton::sizeHint() const
{
    return {zoomed(this, 130), zoomed(this, 78) + fontMetrics().height()};
}

void ThemeButton::paintEvent(QPaintEvent* /*event*/)
{
    const int margin = zoomed(this, 5);
    const QRect frame = rect().adjusted(0, 0, 0, -fontMetrics().height() - zoomed(this, 2));
    const QRect area = frame - QMargins(1, 1, 1, 1) * margin;
    if (const QSize pixels = area.size() * devicePixelRatio(); std::exchange(wantedSize_, pixels) != pixels) {
        worker_.replace([themes = themes_, pixels](const std::stop_token&) { return pictureOf(themes, pixels); },
                        [this](const QImage& picture) {
                            picture_ = picture;
                            update();
                        });
    }

    QPainter painter(this);
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor ring = isChecked() ? accent : (isLit(*this) ? withAlpha(accent, 0.5) : palette().color(QPalette::Mid));
    paintBox(painter, frame, hasFocus() ? withAlpha(accent, 0.3) : Qt::transparent, ring, margin,
             isChecked() ? zoomed(this, 2.5) : 1);
    if (picture_.isNull())
        painter.fillRect(area, themes_.front().window);
    painter.drawImage(area, picture_);
    paintLine(painter, rect().adjusted(0, frame.height(), 0, 0), text(),
              scaled(font(), 0.95, isChecked() ? QFont::Bold : QFont::Normal), palette().color(QPalette::Text),
              Qt::AlignHCenter);
}

} // namespace fangkuai

#include "moc_ThemeButton.cpp"
