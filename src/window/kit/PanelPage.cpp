#include "window/kit/PanelPage.h"

#include "window/kit/Zoom.h"

#include <QBoxLayout>

namespace fangkuai {

PanelPage::PanelPage(QList<Location> tabs, QSize largest, QWidget* parent)
    : TabbedPage(std::move(tabs), parent), largest_(largest), sheet_(new QWidget(&body()))
{
    sheet_->setProperty("role", "panel");
    sheet_->setBackgroundRole(QPalette::Base); // A board on the sheet inherits this, and then paints no landscape.
    new QVBoxLayout(sheet_);
}

void PanelPage::open(const Location& tab)
{
    const bool isOpen = panel_ != nullptr && tab == currentTab();
    setCurrentTab(tab);
    if (!isOpen)
        replacePanel();
    enter();
}

void PanelPage::replacePanel()
{
    const bool hadFocus = sheet_->isAncestorOf(focusWidget());
    release();
    panel_ = createPanel(sheet_);
    sheet_->layout()->addWidget(panel_);
    panel_->show();
    if (hadFocus)
        enter();
}

void PanelPage::release()
{
    if (QWidget* panel = std::exchange(panel_, nullptr)) {
        // Deletion is deferred, because the panel may be the sender of the signal that led here.
        panel->hide();
        panel->deleteLater();
    }
}

void PanelPage::enter()
{
    if (panel_ != nullptr)
        panel_->setFocus(Qt::TabFocusReason);
}

void PanelPage::retranslate()
{
    TabbedPage::retranslate();
    if (panel_ != nullptr)
        replacePanel();
}

void PanelPage::resizeEvent(QResizeEvent* event)
{
    // No layout places the sheet, so that no panel can ever make the window larger.
    layout()->activate();
    const bool isLow = height() < 480;
    const QRect room = body().rect() - QMargins(8, 0, 8, 8);
    QRect place(QPoint(), room.size().boundedTo(largest_ * zoomOf(this)));
    place.moveCenter(room.center());
    place.moveTop(std::min(place.top(), zoomed(this, 24)));
    setGaps(*sheet_->layout(), 0, isLow ? QMargins(12, 8, 12, 8) : QMargins(22, 18, 22, 18));
    sheet_->setGeometry(place);
    TabbedPage::resizeEvent(event);
}

} // namespace fangkuai

#include "moc_PanelPage.cpp"
