#pragma once

#include "window/kit/Page.h"

class QLabel;
class QPushButton;

namespace fangkuai {

/// A page under a bar that has Back and a button for each of its tabs, or the name of its only one. Esc goes back too.
class TabbedPage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const Location& currentTab() const { return current_; }
    [[nodiscard]] static QString nameOf(const Location& tab);

protected:
    TabbedPage(QList<Location> tabs, QWidget* parent);

    [[nodiscard]] QWidget& bar() const { return *bar_; }
    /// Returns the widget that fills the page below the bar.
    [[nodiscard]] QWidget& body() const { return *body_; }
    void setCurrentTab(const Location& tab);
    void focusCurrentTab();
    /// Answers an Enter that was pressed while no button had the focus. By default it clicks the default button.
    virtual void proceed();

    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton();

    QList<Location> tabs_;
    Location current_;
    QWidget* bar_;
    QWidget* body_;
    QPushButton* back_ = nullptr;
    QLabel* title_ = nullptr;
    QList<QPushButton*> buttons_;
};

} // namespace fangkuai
