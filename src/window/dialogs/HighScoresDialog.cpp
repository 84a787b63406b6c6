#include "window/dialogs/HighScoresDialog.h"

#include "storage/Archive.h"
#include "ui_HighScoresDialog.h"
#include "window/Prompts.h"
#include "window/dialogs/Lists.h"
#include "wording/Numbers.h"

#include <QFile>

namespace fangkuai {

HighScoresDialog::HighScoresDialog(Archive& archive, Table table, QString newId, QWidget* parent)
    : QDialog(parent), archive_(archive), newId_(std::move(newId)), ui_(std::make_unique<Ui::HighScoresDialog>())
{
    ui_->setupUi(this);
    archive.reloadHighScores();
    listTables(*ui_->tables, table);
    arrangeColumns(*ui_->scores, 1);

    connect(ui_->tables, &QListWidget::currentRowChanged, this, &HighScoresDialog::showTable);
    connect(&archive, &Archive::highScoresChanged, this, &HighScoresDialog::showTable);
    connect(ui_->scores, &QTreeWidget::currentItemChanged, this,
            [this] { ui_->watch->setEnabled(!selectedReplay().isEmpty()); });
    connect(ui_->scores, &QTreeWidget::itemActivated, this, &HighScoresDialog::watch);
    connect(ui_->watch, &QPushButton::clicked, this, &HighScoresDialog::watch);
    connect(ui_->clear, &QPushButton::clicked, this, &HighScoresDialog::askToClear);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showTable();
}

HighScoresDialog::~HighScoresDialog() = default;

void HighScoresDialog::showTable()
{
    const Table table = Table::all().value(ui_->tables->currentRow());
    const HighScores& scores = archive_.highScores();
    ui_->heading->setText(GameTexts::name(table));
    ui_->summary->setText(GameTexts::best(scores, table));
    ui_->scores->clear();
    shown_ = scores.top(table);

    const TimeDetail detail = table.ranking() == Ranking::Time ? TimeDetail::Milliseconds : TimeDetail::Seconds;
    for (const Result& result : std::as_const(shown_)) {
        const bool isNew = result.id == newId_;
        QTreeWidgetItem* row = addRow(*ui_->scores,
                                      {numberText(ui_->scores->topLevelItemCount() + 1) + (isNew ? " ★" : ""),
                                       GameTexts::playerName(result), numberText(result.score),
                                       numberText(result.lines), timeText(result.time, detail), dayText(result.date)});
        if (isNew)
            ui_->scores->setCurrentItem(row);
    }
    ui_->watch->setEnabled(!selectedReplay().isEmpty());
}

QString HighScoresDialog::selectedReplay() const
{
    const int row = ui_->scores->currentIndex().row();
    if (row < 0 || row >= shown_.size())
        return {};
    const QString path = archive_.replayPath(shown_[row].id);
    return QFile::exists(path) ? path : QString();
}

void HighScoresDialog::watch()
{
    if (const QString path = selectedReplay(); !path.isEmpty()) {
        accept();
        emit replayChosen(path);
    }
}

void HighScoresDialog::askToClear()
{
    ask(this, tr("Clear the high scores of all games?"),
        tr("Their backup copy is cleared too, so this cannot be undone."), tr("Clear"),
        [this] { archive_.clearHighScores(); });
}

} // namespace fangkuai
