#include "window/practice/OddsPage.h"

#include "play/practice/PracticeMode.h"
#include "play/session/Session.h"

namespace fangkuai {

OddsPage::OddsPage(const Context& context, QWidget* parent)
    : PanelPage({Screen::Odds}, QSize(880, 620), parent), context_(context)
{
    connect(&context.practiceMode.study, &OddsStudy::changed, this, [this] { bookmark_ = {}; });
    // The game goes on only once its page is back on top.
    connect(this, &Page::backRequested, &context.session.pauseControl(), &PauseControl::endInterruption,
            Qt::QueuedConnection);
}

QWidget* OddsPage::createPanel(QWidget* parent)
{
    auto* panel = new OddsPanel(context_.practiceMode.study, context_.appearance, bookmark_, parent);
    connect(panel, &OddsPanel::boardSetUp, this, [this](OddsPanel::Bookmark bookmark) {
        bookmark_ = bookmark;
        emit backRequested();
        context_.session.pauseControl().resume();
    });
    return panel;
}

} // namespace fangkuai

#include "moc_OddsPage.cpp"
