#include "window/dialogs/ReplaysDialog.h"

#include "formats/ReplayFile.h"
#include "session/Session.h"
#include "ui_ReplaysDialog.h"
#include "window/dialogs/Invitation.h"
#include "window/dialogs/Lists.h"
#include "window/kit/Prompts.h"
#include "wording/Numbers.h"

#include <QFileDialog>

namespace fangkuai {

ReplaysDialog::ReplaysDialog(const Context& context, Table table, QWidget* parent)
    : ResultsDialog(parent), context_(context), table_(table), ui_(std::make_unique<Ui::ReplaysDialog>())
{
    ui_->setupUi(this);
    arrangeColumns(*ui_->replays, 0);
    invitation_ = new Invitation(*ui_->replays);
    connect(invitation_, &Invitation::accepted, this, [this] { leaveToPlay(table_); });
    connect(ui_->replays, &QTreeWidget::itemActivated, this, &ReplaysDialog::watch);
    connect(ui_->watch, &QPushButton::clicked, this, &ReplaysDialog::watch);
    connect(ui_->exportButton, &QPushButton::clicked, this, &ReplaysDialog::chooseDestination);
    connect(ui_->deleteButton, &QPushButton::clicked, this, &ReplaysDialog::askToDelete);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QPushButton* button : {ui_->watch, ui_->exportButton, ui_->deleteButton})
        button->setEnabled(false);
    ui_->note->setText(tr("Reading…"));
    reload();
}

ReplaysDialog::~ReplaysDialog() = default;

QString ReplaysDialog::nameFilter()
{
    return tr("Fangkuai replays (*%1)").arg(replaySuffix);
}

void ReplaysDialog::reload()
{
    context_.archive.listReplays(this, [this](const QList<Result>& results) { fill(results); });
}

void ReplaysDialog::fill(const QList<Result>& results)
{
    const int row = ui_->replays->currentIndex().row();
    ui_->replays->clear();
    shown_ = results;
    for (const Result& result : std::as_const(shown_)) {
        const QString game = GameTexts::name(result.table);
        addRow(*ui_->replays,
               {result.ranked ? game : tr("%1 (not ranked)").arg(game), GameTexts::headline(result),
                timeText(result.time), dateText(result.date)});
    }
    ui_->replays->setCurrentItem(
        ui_->replays->topLevelItem(std::max(0, std::min(row, ui_->replays->topLevelItemCount() - 1))));
    for (QPushButton* button : {ui_->watch, ui_->exportButton, ui_->deleteButton})
        button->setEnabled(!shown_.isEmpty());
    ui_->note->setText(tr("The replay of every record is kept, and the latest %1 others.").arg(Records::replaysKept));
    if (shown_.isEmpty())
        invitation_->invite(tr("Every game that you finish leaves a replay here."), GameTexts::name(table_.kind));
}

Result ReplaysDialog::selected() const
{
    return shown_.value(ui_->replays->currentIndex().row());
}

void ReplaysDialog::watch()
{
    leaveToWatch(context_.archive.replayPath(selected().id));
}

void ReplaysDialog::chooseDestination()
{
    auto* dialog = new QFileDialog(this, tr("Export replay"), QDir::homePath(), nameFilter());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(replaySuffix);
    dialog->selectFile(toQString(infoOf(selected().table.kind).name) + '-' + dayText(selected().date) + replaySuffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ReplaysDialog::exportSelected, Qt::QueuedConnection);
    openDialog(dialog);
}

void ReplaysDialog::exportSelected(const QString& destination)
{
    // The window is told, for this dialog may be closed before a slow disk answers.
    QWidget* window = parentWidget();
    const auto tell = [window, dialog = QPointer(this), &session = context_.session](const WriteFailure& failure) {
        if (!failure)
            return;
        session.interrupt();
        warn(dialog ? dialog.data() : window, tr("The replay was not exported."), failure->message);
    };
    context_.archive.exportReplay(selected().id, destination, window, tell);
}

void ReplaysDialog::askToDelete()
{
    const auto remove = [this] {
        context_.archive.deleteReplay(selected().id, this, [this](const WriteFailure& failure) {
            if (failure)
                warn(this, tr("The replay was not deleted."), failure->message);
        });
        reload();
    };
    ask(this, tr("Delete this replay?"), tr("The game stays in the high scores and the statistics."), tr("Delete"),
        remove);
}

} // namespace fangkuai

#include "moc_ReplaysDialog.cpp"
