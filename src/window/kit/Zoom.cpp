#include "window/kit/Zoom.h"

#include "window/board/Typeface.h"

#include <QApplication>
#include <QLayout>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

constexpr auto zoomProperty = "zoom";
constexpr auto spacingProperty = "unzoomedSpacing";
constexpr auto marginsProperty = "unzoomedMargins";

void zoomGaps(QLayout& layout, qreal zoom)
{
    if (!layout.property(spacingProperty).isValid()) {
        layout.setProperty(spacingProperty, layout.spacing());
        layout.setProperty(marginsProperty, QVariant::fromValue(layout.contentsMargins()));
    }
    if (const int spacing = layout.property(spacingProperty).toInt(); spacing > 0)
        layout.setSpacing(qRound(spacing * zoom));
    layout.setContentsMargins(layout.property(marginsProperty).value<QMargins>() * zoom);
}

} // namespace

qreal zoomFor(QSize size)
{
    constexpr QSizeF unzoomed(920, 680);
    const qreal room = std::min(size.width() / unzoomed.width(), size.height() / unzoomed.height());
    return std::max(1.0, std::floor(room * 10) / 10);
}

void setZoom(QWidget& window, qreal zoom)
{
    if (zoom == zoomOf(&window))
        return;
    window.setProperty(zoomProperty, zoom);
    applyZoom(window);
    for (QWidget* widget : window.findChildren<QWidget*>())
        applyZoom(*widget);
}

qreal zoomOf(const QWidget* widget)
{
    while (widget != nullptr && widget->parentWidget() != nullptr)
        widget = widget->parentWidget();
    const QVariant zoom = widget != nullptr ? widget->property(zoomProperty) : QVariant();
    return zoom.isValid() ? zoom.toReal() : 1;
}

int zoomed(const QWidget* widget, qreal pixels)
{
    return qRound(pixels * zoomOf(widget));
}

void applyZoom(QWidget& widget)
{
    static const QHash<QString, qreal> brushRoles{
        {"signpost", 1.2}, {"main", 1.35}, {"heading", 1.22}, {"title", 1.9}, {"banner", 2.7}};
    const qreal zoom = zoomOf(&widget);
    if (const auto role = brushRoles.find(widget.property("role").toString()); role != brushRoles.end())
        widget.setFont(brushed(scaled(QApplication::font(), *role * zoom)));
    else if (widget.property("role") == "figure")
        widget.setFont(scaled(QApplication::font(), 3.4 * zoom, QFont::Bold));
    else if (widget.property("role") == "lead")
        widget.setFont(scaled(QApplication::font(), 1.15 * zoom));
    else if (widget.isWindow())
        widget.setFont(scaled(QApplication::font(), zoom)); // The window's children inherit this font.

    if (QLayout* layout = widget.layout()) {
        for (QLayout* each : layout->findChildren<QLayout*>() + QList{layout})
            zoomGaps(*each, zoom);
    }
}

void setGaps(QLayout& layout, int spacing, QMargins margins)
{
    layout.setProperty(spacingProperty, spacing);
    layout.setProperty(marginsProperty, QVariant::fromValue(margins));
    zoomGaps(layout, zoomOf(layout.parentWidget()));
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

void setRole(QWidget& widget, const char* role)
{
    widget.setProperty("role", role);
    widget.setFont({});
    applyZoom(widget);
    QEvent restyled(QEvent::StyleChange); // Otherwise a button keeps the size of its last role.
    QCoreApplication::sendEvent(&widget, &restyled);
}

} // namespace fangkuai
