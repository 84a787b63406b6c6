#include "window/settings/HelpView.h"

#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"
#include "window/settings/HelpText.h"

#include <QScrollBar>

namespace fangkuai {

HelpView::HelpView(const Bindings& bindings, const Appearance& appearance, QWidget* parent)
    : QTextBrowser(parent), bindings_(bindings), appearance_(appearance)
{
    setAccessibleName(tr("How to play"));
    setFrameShape(NoFrame);
    // The text always needs the bar, and would be laid out a second time when it appeared.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&appearance, &Appearance::themeChanged, this, &HelpView::write);
    write();
}

void HelpView::write()
{
    const int position = verticalScrollBar()->value();
    HelpText(*document(), appearance_.theme(), zoomOf(this), devicePixelRatio()).write(bindings_);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(position);
}

void HelpView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (isVisible() && event->type() == QEvent::FontChange)
        write();
}

} // namespace fangkuai

#include "moc_HelpView.cpp"
