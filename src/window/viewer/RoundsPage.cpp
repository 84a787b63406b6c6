#include "window/viewer/RoundsPage.h"

#include "window/viewer/RoundsPanel.h"

namespace fangkuai {

RoundsPage::RoundsPage(const Context& context, QWidget* parent)
    : PanelPage({Screen::Rounds}, QSize(720, 560), parent), context_(context)
{
}

void RoundsPage::setFile(SharedImport file)
{
    release();
    file_ = std::move(file);
    open(Screen::Rounds);
}

void RoundsPage::forget()
{
    release();
    file_.reset();
}

QWidget* RoundsPage::createPanel(QWidget* parent)
{
    auto* panel = new RoundsPanel(file_, context_.preferences, context_.importReview, parent);
    connect(panel, &RoundsPanel::roundChosen, this, &RoundsPage::roundChosen);
    return panel;
}

} // namespace fangkuai

#include "moc_RoundsPage.cpp"
