#include "window/kit/ScrollColumn.h"

#include <QEvent>
#include <QScrollBar>

namespace fangkuai {

ScrollColumn::ScrollColumn(QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (end_ == End::Bottom)
            keepTo(end_);
    });
}

void ScrollColumn::keepTo(End end)
{
    end_ = end;
    verticalScrollBar()->triggerAction(end == End::Top ? QScrollBar::SliderToMinimum : QScrollBar::SliderToMaximum);
}

bool ScrollColumn::event(QEvent* event)
{
    if (event->type() == QEvent::Polish) {
        for (QWidget* background : {viewport(), widget()})
            background->setAutoFillBackground(false);
        for (QWidget* control : widget()->findChildren<QWidget*>())
            control->installEventFilter(this);
    }
    if (event->type() == QEvent::LayoutRequest)
        fitColumn();
    return QScrollArea::event(event);
}

bool ScrollColumn::eventFilter(QObject* watched, QEvent* event)
{
    // The wheel scrolls the column, and must not change each slider that passes under the pointer.
    if (event->type() == QEvent::Wheel && widget()->isAncestorOf(qobject_cast<QWidget*>(watched))) {
        event->ignore();
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

void ScrollColumn::resizeEvent(QResizeEvent* event)
{
    fitColumn();
    QScrollArea::resizeEvent(event);
}

void ScrollColumn::fitColumn()
{
    const QSize room = viewport()->size();
    const int needed = std::max(widget()->heightForWidth(room.width()), widget()->minimumSizeHint().height());
    widget()->resize(room.width(), std::max(room.height(), needed));
}

} // namespace fangkuai

#include "moc_ScrollColumn.cpp"
