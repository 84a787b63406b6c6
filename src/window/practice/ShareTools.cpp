#include "window/practice/ShareTools.h"

#include "data/formats/Fumen.h"
#include "data/import/FumenTranscript.h"
#include "play/session/Session.h"
#include "ui_ShareTools.h"
#include "window/kit/Prompts.h"

#include <QApplication>
#include <QClipboard>

namespace fangkuai {

ShareTools::ShareTools(Session& session, PracticeMode& mode)
    : Tools(session, mode), ui_(std::make_unique<Ui::ShareTools>())
{
    ui_->setupUi(this);
    ui_->comment->document()->setDocumentMargin(0);
    connect(ui_->copy, &QPushButton::clicked, this, &ShareTools::copy);
    connect(ui_->paste, &QPushButton::clicked, this, &ShareTools::paste);
    connect(ui_->back, &QPushButton::clicked, this, [this] { pager().turnBy(-1); });
    connect(ui_->forward, &QPushButton::clicked, this, [this] { pager().turnBy(1); });
    connect(ui_->putAway, &QPushButton::clicked, &pager(), &FumenPager::close);
    connect(ui_->review, &QPushButton::clicked, this, &ShareTools::reviewRequested);
    addStepKeys(ui_->back, ui_->forward);
    connect(&pager(), &FumenPager::changed, this, &ShareTools::showPage);
    showPage();
}

ShareTools::~ShareTools() = default;

void ShareTools::retranslate()
{
    ui_->retranslateUi(this);
    showPage();
}

void ShareTools::copy()
{
    copyToClipboard(Fumen::write(practice().position()), *ui_->copy);
}

void ShareTools::paste()
{
    if (const auto failure = pager().open(QApplication::clipboard()->text()))
        askInPause({tr("The clipboard holds no board that can be loaded."), failure->message, {}});
    else
        session().pauseControl().forgiveStall(); // The clipboard's owner may have been slow to answer.
}

void ShareTools::showPage()
{
    if (!pager().isOpen() && ui_->book->isAncestorOf(window()->focusWidget()))
        ui_->paste->setFocus();
    ui_->advice->setHidden(pager().isOpen());
    ui_->book->setVisible(pager().isOpen());
    if (!pager().isOpen())
        return;

    ui_->place->setText(pager().index() < pager().pageCount()
                            ? tr("Page %1 of %2").arg(pager().index() + 1).arg(pager().pageCount())
                            : tr("The result"));
    setAvailable(*ui_->back, pager().canTurnBy(-1));
    setAvailable(*ui_->forward, pager().canTurnBy(1));
    ui_->review->setVisible(FumenTranscript::isGame(pager().pages()));
    ui_->note->setText(note());
    const FumenPage& page = pager().page();
    const bool isOnlyPieces = page.quiz() && !page.comment.contains(';'); // The board already shows a quiz's pieces.
    ui_->comment->setPlainText(page.comment);
    ui_->comment->setHidden(page.comment.isEmpty() || isOnlyPieces);
}

QString ShareTools::note() const
{
    const FumenPage& page = pager().page();
    if (pager().isOffPages())
        return tr("The board is no longer this page's. Undo to go back to it.");
    if (const std::optional<FumenQuiz> quiz = page.quiz(); quiz && quiz->queue.size() > SetQueue::longest)
        return tr("This page sets the hold, and the first %n piece(s) of its queue.", nullptr, SetQueue::longest);
    if (page.piece)
        return tr("Put the piece on its outline, or play on as you like.");
    if (session().engine().match().game().isOver())
        return tr("The game ends here.");
    return page.quiz() ? tr("This page sets the hold and the coming pieces.") : tr("You can play on from here.");
}

} // namespace fangkuai

#include "moc_ShareTools.cpp"
