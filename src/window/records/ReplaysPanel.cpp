#include "window/records/ReplaysPanel.h"

#include "data/formats/ReplayFile.h"
#include "play/session/Session.h"
#include "ui_ReplaysPanel.h"
#include "window/kit/Lists.h"
#include "window/kit/Prompts.h"
#include "window/kit/SaveFileChooser.h"
#include "window/records/EmptyListPrompt.h"
#include "window/text/Numbers.h"

#include <QDir>
#include <QMenu>

namespace fangkuai {
namespace {

struct Amount {
    int replays = 0;
    qint64 bytes = 0;
};

Amount amountOf(const QList<StoredReplay>& replays, const ReplayFilter& counts)
{
    Amount amount;
    for (const StoredReplay& replay : replays) {
        if (counts(replay))
            amount = {amount.replays + 1, amount.bytes + replay.bytes};
    }
    return amount;
}

ReplayFilter removableBefore(std::chrono::sys_days day)
{
    return [day](const StoredReplay& replay) { return !replay.isSpared && replay.date < day; };
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

ReplaysPanel::ReplaysPanel(Archive& archive, Session& session, const Clock& clock, Table table, QWidget* parent)
    : RecordsPanel(parent),
      archive_(archive),
      session_(session),
      clock_(clock),
      table_(table),
      ui_(std::make_unique<Ui::ReplaysPanel>()),
      model_(new ReplayListModel(archive, this))
{
    ui_->setupUi(this);
    ui_->replays->setModel(model_);
    arrangeColumns(*ui_->replays->header(), 0);
    ui_->replays->header()->setResizeContentsPrecision(0); // Only the rows in view are measured.
    addAges();
    setFocusProxy(ui_->replays);

    emptyListPrompt_ = new EmptyListPrompt(*ui_->replays);
    connect(emptyListPrompt_, &EmptyListPrompt::accepted, this, [this] { emit playChosen(table_); });
    connect(ui_->replays, &QTreeView::activated, this, &ReplaysPanel::watch);
    connect(ui_->watch, &QPushButton::clicked, this, &ReplaysPanel::watch);
    connect(ui_->exportButton, &QPushButton::clicked, this, &ReplaysPanel::chooseDestination);
    connect(ui_->deleteButton, &QPushButton::clicked, this, &ReplaysPanel::askToDelete);
    for (QPushButton* button : {ui_->watch, ui_->exportButton, ui_->deleteButton, ui_->deleteOld})
        button->setEnabled(false);
    ui_->note->setText(tr("Reading…"));
    reload();
}

ReplaysPanel::~ReplaysPanel() = default;

void ReplaysPanel::addAges()
{
    auto* menu = new QMenu(this);
    const auto add = [this, menu](std::chrono::days age, const QString& text) {
        QAction* action = menu->addAction({}, this, [this, age] { askToDeleteOlderThan(age); });
        connect(menu, &QMenu::aboutToShow, action, [this, action, age, text] {
            const int count = amountOf(model_->replays(), removableBefore(clock_.today() - age)).replays;
            action->setText(text.arg(numberText(count)));
            action->setEnabled(count > 0);
        });
    };
    add(std::chrono::days(7), tr("Older than a week (%1)"));
    add(std::chrono::days(31), tr("Older than a month (%1)"));
    add(std::chrono::days(365), tr("Older than a year (%1)"));
    ui_->deleteOld->setMenu(menu);
}

void ReplaysPanel::reload()
{
    archive_.listReplays(this, [this](QList<StoredReplay> replays) {
        const int row = ui_->replays->currentIndex().row();
        model_->setReplays(std::move(replays));
        showList(row);
    });
}

void ReplaysPanel::showList(int currentRow)
{
    const Amount all = amountOf(model_->replays(), [](const StoredReplay&) { return true; });
    ui_->replays->setCurrentIndex(model_->index(std::max(0, std::min(currentRow, all.replays - 1)), 0));
    for (QPushButton* button : {ui_->watch, ui_->exportButton, ui_->deleteButton, ui_->deleteOld})
        button->setEnabled(all.replays > 0);
    ui_->note->setText(all.replays > 0 ? tr("%Ln replay(s), taking %1", nullptr, all.replays).arg(sizeText(all.bytes))
                                       : QString());
    if (all.replays == 0)
        emptyListPrompt_->invite(tr("Every game that you finish leaves a replay here."), GameTexts::name(table_.kind));
    else
        emptyListPrompt_->hide();
}

const StoredReplay* ReplaysPanel::selected() const
{
    const QModelIndex current = ui_->replays->currentIndex();
    return current.isValid() ? &model_->replays().at(current.row()) : nullptr;
}

void ReplaysPanel::watch()
{
    if (const StoredReplay* replay = selected())
        emit replayChosen(replay->path);
}

void ReplaysPanel::chooseDestination()
{
    const StoredReplay* replay = selected();
    if (replay == nullptr)
        return;
    const QString name =
        replay->result ? toQString(infoOf(replay->result->table.kind).name) + '-' + dayText(replay->date) : replay->id;
    const SaveFileChooser chooser{tr("Export replay"),
                                  QDir::home().filePath(name + replaySuffix),
                                  tr("Fangkuai replays (*%1)").arg(replaySuffix),
                                  {replaySuffix.sliced(1)}};
    chooser.open(this, [this, source = replay->path](const QString& path) { exportReplay(source, path); });
}

void ReplaysPanel::exportReplay(const QString& source, const QString& destination)
{
    // The answer goes to the window, since this panel may be gone before a slow disk has finished.
    const auto tell = [window = window(), session = QPointer(&session_)](const WriteFailure& failure) {
        if (!failure)
            return;
        if (session)
            session->interrupt();
        warn(window, tr("The replay was not exported."), failure->message);
    };
    archive_.exportReplay(source, destination, window(), tell);
}

void ReplaysPanel::askToDelete()
{
    const StoredReplay* replay = selected();
    if (replay == nullptr)
        return;
    const ReplayFilter isThisOne = [path = replay->path](const StoredReplay& each) { return each.path == path; };
    ask(this, tr("Delete this replay?"), tr("The game stays in the high scores and the statistics."), tr("Delete"),
        [this, isThisOne] { deleteIf(isThisOne); });
}

void ReplaysPanel::askToDeleteOlderThan(std::chrono::days age)
{
    const ReplayFilter isOld = removableBefore(clock_.today() - age);
    const Amount old = amountOf(model_->replays(), isOld);
    ask(this, tr("Delete %Ln old replay(s)?", nullptr, old.replays),
        tr("This frees %1. The replays of records stay, and so do files with names of your own. Your scores and "
           "statistics do not change.")
            .arg(sizeText(old.bytes)),
        tr("Delete"), [this, isOld] { deleteIf(isOld); });
}

void ReplaysPanel::deleteIf(const ReplayFilter& matches)
{
    const int row = ui_->replays->currentIndex().row();
    archive_.deleteReplays(model_->takeIf(matches), this, [this](const WriteFailure& failure) {
        if (failure) {
            reload();
            warn(this, tr("A replay could not be deleted."), failure->message);
        }
    });
    showList(row);
}

} // namespace fangkuai

#include "moc_ReplaysPanel.cpp"
