#pragma once

#include "window/kit/Context.h"
#include "window/kit/PanelPage.h"
#include "window/practice/OddsPanel.h"

namespace fangkuai {

/// Shows the odds of a perfect clear from the board in Practice, and all of its solutions.
class OddsPage : public PanelPage {
    Q_OBJECT

public:
    explicit OddsPage(const Context& context, QWidget* parent = nullptr);

protected:
    QWidget* createPanel(QWidget* parent) override;

private:
    Context context_;
    OddsPanel::Bookmark bookmark_;
};

} // namespace fangkuai
