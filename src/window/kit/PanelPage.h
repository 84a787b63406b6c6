#pragma once

#include "window/kit/TabbedPage.h"

namespace fangkuai {

/// A page that shows one panel for each tab, on a sheet over the landscape. It is visited from wherever the player is,
/// and Back finds that place as it was. A panel is made when its tab is opened, and again when the language changes.
class PanelPage : public TabbedPage {
    Q_OBJECT

public:
    /// Shows \a tab, and keeps its panel if that is the one which is open.
    void open(const Location& tab);
    /// Deletes the panel, which may hold a list of years of games.
    void release();
    void enter() override;

protected:
    /// The sheet grows with the window up to \a largest, which is given for a zoom of 1.
    PanelPage(QList<Location> tabs, QSize largest, QWidget* parent);

    virtual QWidget* createPanel(QWidget* parent) = 0;

    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void replacePanel();

    QSize largest_;
    QWidget* sheet_;
    QWidget* panel_ = nullptr;
};

} // namespace fangkuai
