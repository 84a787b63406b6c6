#include "window/kit/FlatStyle.h"

#include "window/board/Boxes.h"
#include "window/board/Theme.h"
#include "window/kit/Sheet.h"
#include "window/kit/Zoom.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace fangkuai {
namespace {

constexpr int arrowsWidth = 19;

QString roleOf(const QWidget* widget)
{
    return widget != nullptr ? widget->property("role").toString() : QString();
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isAccented(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && option->state.testFlag(QStyle::State_Enabled)
        && (button->features.testFlag(QStyleOptionButton::DefaultButton) || option->state.testFlag(QStyle::State_On));
}

QColor trackColour(const QPalette& palette)
{
    return mixed(palette.color(QPalette::Button), palette.color(QPalette::Text), 0.15);
}

QColor fieldBorder(const QStyleOption& option)
{
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Highlight : QPalette::Mid);
}

void paintButtonFace(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    const QPalette& palette = option.palette;
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool pressed = option.state.testFlag(QStyle::State_Sunken);
    const bool focused = hasKeyboardFocus(option);
    const bool accented = isAccented(&option);
    const QString role = roleOf(widget);
    const bool isQuiet = role == u"quiet" || role == u"tab" || role == u"signpost";
    if (isQuiet && !hovered && !pressed && !focused && !accented)
        return;

    QColor fill = palette.color(accented ? QPalette::Highlight : QPalette::Button);
    fill = mixed(fill, palette.color(QPalette::ButtonText), pressed ? 0.18 : (hovered ? 0.08 : 0));
    const QColor ring = palette.color(accented ? QPalette::ButtonText : QPalette::Highlight);
    const qreal radius = zoomed(widget, cornerRadius);
    QRect face = option.rect;
    // A main button and a key have the thick lower lip of a tile.
    if ((role == u"main" || role == u"key") && !pressed) {
        paintBox(painter, face, fill.darker(135), Qt::transparent, radius);
        face.setBottom(face.bottom() - zoomed(widget, 3));
    }
    paintBox(painter, face, fill, focused ? ring : (accented ? fill : palette.color(QPalette::Mid)), radius,
             focused ? 2 : 1);
}

void paintCheckBox(const QStyleOption& option, QPainter& painter)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    const QRectF box = option.rect;
    const QPalette& palette = option.palette;
    paintBox(painter, box, palette.color(on ? QPalette::Highlight : QPalette::Base),
             palette.color(on ? QPalette::Highlight : QPalette::PlaceholderText), 4);
    if (!on)
        return;
    const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(palette.color(QPalette::HighlightedText), box.width() / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)}));
    painter.restore();
}

void paintTab(const QStyleOption& option, QPainter& painter)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const int thickness = selected ? 3 : 1;
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - thickness, 0, 0),
                     option.palette.color(selected ? QPalette::Highlight : QPalette::Mid));
}

void paintSlider(const QStyleOption& option, QPainter& painter, const QRectF& handle)
{
    const QPalette& palette = option.palette;
    QRectF groove(option.rect.left(), handle.center().y() - 2, option.rect.width(), 4);
    paintBox(painter, groove, trackColour(palette), Qt::transparent, 2);
    // A slider that has negative values is filled from its middle, which is marked.
    if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(&option);
        slider != nullptr && slider->minimum < 0) {
        groove.setLeft(groove.center().x());
        paintBox(painter, QRectF(groove.left() - 1, handle.top(), 2, handle.height()), trackColour(palette),
                 Qt::transparent, 1);
    }
    groove.setRight(handle.center().x());
    groove = groove.normalized();
    const QColor accent =
        palette.color(option.state.testFlag(QStyle::State_Enabled) ? QPalette::Highlight : QPalette::Mid);
    paintBox(painter, groove, accent, Qt::transparent, 2);
    paintBox(painter, handle, accent, hasKeyboardFocus(option) ? palette.color(QPalette::Text) : accent,
             handle.width() / 2, 2);
}

void paintScrollBar(const QStyleOption& option, QPainter& painter, const QRect& handle)
{
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    paintBox(painter, handle - QMargins(3, 3, 3, 3),
             hovered ? option.palette.color(QPalette::PlaceholderText) : trackColour(option.palette), Qt::transparent,
             4);
}

/// \a direction is 1 for down and -1 for up.
void paintArrow(QPainter& painter, QPointF centre, qreal direction, const QColor& colour, qreal zoom)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(zoom, zoom * direction);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.5, -2}, {0, 1.5}, {3.5, -2}}));
    painter.restore();
}

void paintComboBox(const QStyleOption& option, QPainter& painter, const QRectF& arrow, const QWidget* widget)
{
    paintButtonFace(option, painter, widget);
    paintArrow(painter, arrow.center() - QPointF(2, 0), 1, option.palette.color(QPalette::ButtonText), zoomOf(widget));
}

void paintSpinBox(const QStyleOptionSpinBox& option, QPainter& painter, const QRectF& up, const QRectF& down,
                  qreal zoom)
{
    const QPalette& palette = option.palette;
    paintBox(painter, option.rect, palette.color(QPalette::Base), fieldBorder(option), cornerRadius * zoom, 1.5);
    const auto colourOf = [&](QAbstractSpinBox::StepEnabledFlag step) {
        return option.stepEnabled.testFlag(step) ? palette.color(QPalette::Text) : trackColour(palette);
    };
    paintArrow(painter, up.center() + QPointF(-2, 1), -1, colourOf(QAbstractSpinBox::StepUpEnabled), zoom);
    paintArrow(painter, down.center() - QPointF(2, 1), 1, colourOf(QAbstractSpinBox::StepDownEnabled), zoom);
}

} // namespace

void FlatStyle::polish(QWidget* widget)
{
    ListStyle::polish(widget);
    applyZoom(*widget);
    if (roleOf(widget) == u"panel")
        widget->setAttribute(Qt::WA_StyledBackground);
    if (roleOf(widget) == u"dim")
        widget->setForegroundRole(QPalette::PlaceholderText);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        paintButtonFace(*option, *painter, widget);
        break;
    case PE_Widget:
        if (roleOf(widget) == u"panel")
            paintSheet(*painter, option->rect, *widget);
        break;
    case PE_IndicatorCheckBox:
        paintCheckBox(*option, *painter);
        break;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
        break;
    case PE_PanelMenu:
        paintBox(*painter, option->rect, option->palette.color(QPalette::Base), option->palette.color(QPalette::Mid),
                 0);
        break;
    case PE_Frame:
        paintBox(*painter, option->rect, Qt::transparent, option->palette.color(QPalette::Mid), 0);
        break;
    case PE_FrameLineEdit:
        paintBox(*painter, option->rect, Qt::transparent, fieldBorder(*option), 4, 1.5);
        break;
    case PE_FrameFocusRect:
        // Buttons show focus in their border.
        if (widget == nullptr || !(widget->inherits("QPushButton") || widget->inherits("QAbstractItemView")))
            ListStyle::drawPrimitive(element, option, painter, widget);
        break;
    default:
        ListStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_PushButtonLabel && isAccented(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, label.palette.color(QPalette::HighlightedText));
        ListStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*option, *painter);
    } else {
        ListStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_Slider)
        paintSlider(*option, *painter, part(SC_SliderHandle));
    else if (control == CC_ScrollBar)
        paintScrollBar(*option, *painter, part(SC_ScrollBarSlider));
    else if (const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option))
        paintSpinBox(*spinBox, *painter, part(SC_SpinBoxUp), part(SC_SpinBoxDown), zoomOf(widget));
    else if (control == CC_ComboBox)
        paintComboBox(*option, *painter, part(SC_ComboBoxArrow), widget);
    else
        ListStyle::drawComplexControl(control, option, painter, widget);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    // Fusion's arrows have a fixed width, but ours follow the zoom.
    const QRect fusion = ListStyle::subControlRect(control, option, part, widget);
    const int arrowsLeft = option->rect.right() + 1 - zoomed(widget, arrowsWidth);
    const bool isCombo = control == CC_ComboBox;
    const bool isSpin = control == CC_SpinBox;
    if ((isCombo && part == SC_ComboBoxArrow) || (isSpin && (part == SC_SpinBoxUp || part == SC_SpinBoxDown)))
        return {QPoint(arrowsLeft, fusion.top()), QPoint(option->rect.right(), fusion.bottom())};
    if ((isCombo && part == SC_ComboBoxEditField) || (isSpin && part == SC_SpinBoxEditField))
        return {QPoint(zoomed(widget, 6), fusion.top()), QPoint(arrowsLeft - 1, fusion.bottom())};
    return fusion;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = ListStyle::sizeFromContents(type, option, size, widget);
    const qreal zoom = zoomOf(widget);
    const QString role = roleOf(widget);
    static const QHash<QString, int> heightByRole{{"small", 25}, {"main", 42}};
    const int height = std::max(size.height() + 2, qRound(heightByRole.value(role, 32) * zoom));
    switch (type) {
    case CT_PushButton: {
        static const QHash<QString, int> paddingByRole{{"quiet", 20}, {"signpost", 20}, {"tab", 12}};
        return {size.width() + qRound(paddingByRole.value(role, 28) * zoom), height};
    }
    case CT_ComboBox:
        return {size.width() + qRound((arrowsWidth + 9) * zoom), height};
    case CT_SpinBox: // Its contents are a line edit, which already has the full height.
        return {size.width() + qRound((arrowsWidth + 9) * zoom), size.height()};
    case CT_LineEdit:
        return {fusion.width() + 8, height};
    case CT_ItemViewItem:
        return fusion + QSize(0, 11) * zoom;
    case CT_TabBarTab:
        return fusion + QSize(16, 8) * zoom;
    case CT_MenuItem:
        // Fusion leaves a fixed width for the check mark, but draws it as large as the row.
        return fusion + QSize(qRound(12 + 40 * (zoom - 1)), fusion.height() > 16 ? 6 : 0);
    default:
        return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight || metric == PM_SmallIconSize)
        return zoomed(widget, 17);
    if (metric == PM_SliderLength || metric == PM_SliderThickness || metric == PM_SliderControlThickness)
        return zoomed(widget, 15);
    // Item views take the margin around their text from PM_FocusFrameHMargin.
    if ((metric == PM_FocusFrameHMargin && widget != nullptr && widget->inherits("QAbstractItemView"))
        || metric == PM_HeaderMargin) {
        return zoomed(widget, 7);
    }
    return ListStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_SpinBox_SelectOnStep:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return ListStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace fangkuai

#include "moc_FlatStyle.cpp"
