#include "window/shell/PageStack.h"

#include <QStackedWidget>

namespace fangkuai {

PageStack::PageStack(QStackedWidget& widget) : widget_(widget)
{
}

PageStack::~PageStack()
{
    // The page on top goes last, or the widget would show each of the others in turn.
    const Page* last = top();
    for (const Page* page : widget_.findChildren<Page*>(Qt::FindDirectChildrenOnly)) {
        if (page != last)
            delete page;
    }
    delete last;
}

Page* PageStack::top() const
{
    return qobject_cast<Page*>(widget_.currentWidget());
}

bool PageStack::isInUse(Page* page) const
{
    return page != nullptr && (page == top() || trail_.contains(Stop(page)));
}

void PageStack::show(Page& page, Trail trail)
{
    trail_ = std::move(trail);
    trail_.removeAll(Stop(&page));
    if (widget_.indexOf(&page) < 0) {
        widget_.addWidget(&page);
        connect(&page, &Page::locationRequested, this, &PageStack::locationRequested);
        connect(&page, &Page::backRequested, this, &PageStack::goBack);
        connect(&page, &Page::commandsChanged, this, &PageStack::commandsChanged);
        connect(&page, &Page::sceneryChanged, this, [this, &page](Vista vista) {
            if (top() == &page)
                emit sceneryChanged(vista);
        });
    }
    widget_.setCurrentWidget(&page);
    emit shown();
    emit sceneryChanged(page.scenery());
    page.enter();
}

void PageStack::push(Page& page)
{
    show(page, top() != nullptr ? trail_ + Trail{top()} : Trail());
}

void PageStack::goBack()
{
    const Stop stop = trail_.isEmpty() ? Location(Screen::Home) : trail_.last();
    if (Page* const* page = std::get_if<Page*>(&stop))
        show(**page, trail_);
    else
        emit locationRequested(std::get<Location>(stop));
}

} // namespace fangkuai

#include "moc_PageStack.cpp"
