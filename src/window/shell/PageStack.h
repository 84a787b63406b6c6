#pragma once

#include "window/kit/Page.h"

class QStackedWidget;

namespace fangkuai {

/// Shows one page at a time, and remembers where Back leads from it.
class PageStack : public QObject {
    Q_OBJECT

public:
    /// Back returns to a page as it was left, or opens a location afresh.
    using Stop = std::variant<Page*, Location>;
    using Trail = QList<Stop>;

    explicit PageStack(QStackedWidget& widget);
    /// Deletes the pages.
    ~PageStack() override;

    /// Returns null until the first page has been shown.
    [[nodiscard]] Page* top() const;
    [[nodiscard]] const Trail& trail() const { return trail_; }
    /// Whether \a page, which may be null, is on top or is one that Back returns to.
    [[nodiscard]] bool isInUse(Page* page) const;

    /// Brings \a page to the top. Back then leads through \a trail from its end, and finally home.
    void show(Page& page, Trail trail = {});
    /// Brings \a page to the top, so that Back returns to the page that is there now.
    void push(Page& page);
    void goBack();

signals:
    void locationRequested(fangkuai::Location location);
    /// Emitted after every show(), before the page takes the focus.
    void shown();
    /// The commands that the page on top can perform may have changed.
    void commandsChanged();
    /// The landscape is now to show \a vista.
    void sceneryChanged(fangkuai::Vista vista);

private:
    QStackedWidget& widget_;
    Trail trail_;
};

} // namespace fangkuai
