#include "view/FlatStyle.h"

#include "view/Boxes.h"
#include "view/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QStyleOption>

namespace fangkuai {
namespace {

constexpr int controlHeight = 32;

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
    if (roleOf(widget) == u"quiet" && !hovered && !pressed && !focused)
        return;

    const bool accented = isAccented(&option);
    QColor fill = palette.color(accented ? QPalette::Highlight : QPalette::Button);
    fill = mixed(fill, palette.color(QPalette::ButtonText), pressed ? 0.18 : (hovered ? 0.08 : 0));
    const QColor ring = palette.color(accented ? QPalette::ButtonText : QPalette::Highlight);
    paintBox(painter, option.rect, fill, focused ? ring : (accented ? fill : palette.color(QPalette::Mid)),
             cornerRadius, focused ? 2 : 1);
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
    painter.setPen(QPen(palette.color(QPalette::HighlightedText), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
    groove.setRight(handle.center().x());
    const QColor accent = palette.color(QPalette::Highlight);
    paintBox(painter, groove, accent, Qt::transparent, 2);
    paintBox(painter, handle, accent, hasKeyboardFocus(option) ? palette.color(QPalette::Text) : accent,
             handle.width() / 2, 2);
}

void paintScrollBar(const QStyleOption& option, QPainter& painter, const QRect& handle)
{
    painter.fillRect(option.rect, option.palette.base());
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    paintBox(painter, handle - QMargins(3, 3, 3, 3),
             hovered ? option.palette.color(QPalette::PlaceholderText) : trackColour(option.palette), Qt::transparent,
             4);
}

void paintSpinBox(const QStyleOptionSpinBox& option, QPainter& painter, const QRectF& up, const QRectF& down)
{
    const QPalette& palette = option.palette;
    paintBox(painter, option.rect, palette.color(QPalette::Base), fieldBorder(option), 4, 1.5);
    const auto paintArrow = [&](QPointF centre, qreal direction, QAbstractSpinBox::StepEnabledFlag step) {
        painter.setPen(
            QPen(option.stepEnabled.testFlag(step) ? palette.color(QPalette::Text) : trackColour(palette), 1.5));
        const QPointF tip = centre + QPointF(-2, direction);
        painter.drawPolyline(QPolygonF({tip - QPointF(4, 4 * direction), tip, tip + QPointF(4, -4 * direction)}));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintArrow(up.center(), -1, QAbstractSpinBox::StepUpEnabled);
    paintArrow(down.center(), 1, QAbstractSpinBox::StepDownEnabled);
    painter.restore();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion"))
{
}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    const QString role = roleOf(widget);
    if (role == u"title")
        widget->setFont(scaled(QApplication::font(), 1.7, QFont::Bold));
    else if (role == u"heading")
        widget->setFont(scaled(QApplication::font(), 1.15, QFont::Bold));
    else if (role == u"figure")
        widget->setFont(scaled(QApplication::font(), 2.6, QFont::Bold));
    else if (role == u"dim")
        widget->setForegroundRole(QPalette::PlaceholderText);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        paintButtonFace(*option, *painter, widget);
        break;
    case PE_IndicatorCheckBox:
        paintCheckBox(*option, *painter);
        break;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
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
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_PushButtonLabel && isAccented(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, label.palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*option, *painter);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.button());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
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
        paintSpinBox(*spinBox, *painter, part(SC_SpinBoxUp), part(SC_SpinBoxDown));
    else
        QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + (roleOf(widget) == u"quiet" ? 20 : 30), std::max(fusion.height(), controlHeight)};
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return {fusion.width() + 8, std::max(fusion.height(), controlHeight)};
    case CT_ItemViewItem:
        return fusion + QSize(0, 8);
    case CT_TabBarTab:
        return fusion + QSize(16, 8);
    case CT_MenuItem:
        return fusion + QSize(12, fusion.height() > 16 ? 6 : 0);
    default:
        return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
        return 17;
    // Lists take the margin around their text from the first of these.
    if ((metric == PM_FocusFrameHMargin && widget != nullptr && widget->inherits("QAbstractItemView"))
        || metric == PM_HeaderMargin) {
        return 7;
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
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
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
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

} // namespace fangkuai
