#include "window/records/HighScoresPanel.h"

#include "data/profile/Roster.h"
#include "data/storage/Archive.h"
#include "ui_HighScoresPanel.h"
#include "window/kit/Lists.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Prompts.h"
#include "window/kit/Snapshot.h"
#include "window/kit/Zoom.h"
#include "window/records/EmptyListPrompt.h"
#include "window/text/Numbers.h"
#include "window/text/ResultTexts.h"

#include <QFile>

namespace fangkuai {
namespace {

constexpr int medalSide = 22;
constexpr int nameColumn = 1;

/// Returns an icon that keeps its colours in the chosen row.
QIcon untinted(const QPixmap& picture)
{
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

void showFigures(QTreeWidgetItem& row, const Result& result)
{
    const QStringList figures = ResultTexts::recordFigures(result) << dayText(result.date);
    int column = nameColumn;
    for (const QString& figure : figures) {
        row.setText(++column, figure);
        row.setToolTip(column, ResultTexts::keying(result));
    }
}

} // namespace

HighScoresPanel::HighScoresPanel(Archive& archive, const Roster& roster, Table table, QString newId, QWidget* parent)
    : RecordsPanel(parent),
      archive_(archive),
      roster_(roster),
      newId_(std::move(newId)),
      ui_(std::make_unique<Ui::HighScoresPanel>())
{
    ui_->setupUi(this);
    archive.reloadHighScores();
    listTables(*ui_->tables, table);
    setFocusProxy(ui_->tables);
    emptyListPrompt_ = new EmptyListPrompt(*ui_->scores);
    connect(emptyListPrompt_, &EmptyListPrompt::accepted, this, [this] { emit playChosen(shownTable()); });

    connect(ui_->tables, &QListWidget::currentRowChanged, this, &HighScoresPanel::showTable);
    connect(ui_->tables, &QListWidget::currentRowChanged, this, [this] { emit tableChosen(shownTable()); });
    connect(&archive, &Archive::highScoresChanged, this, &HighScoresPanel::showTable);
    connect(ui_->scores, &QTreeWidget::currentItemChanged, this,
            [this] { ui_->watch->setEnabled(!selectedReplay().isEmpty()); });
    connect(ui_->scores, &QTreeWidget::itemActivated, this, &HighScoresPanel::watch);
    connect(ui_->watch, &QPushButton::clicked, this, &HighScoresPanel::watch);
    connect(ui_->clear, &QPushButton::clicked, this, &HighScoresPanel::askToClear);
    connect(ui_->undoClear, &QPushButton::clicked, &archive, &Archive::undoClear);
    showTable();
}

HighScoresPanel::~HighScoresPanel() = default;

Table HighScoresPanel::shownTable() const
{
    return Table::all().value(ui_->tables->currentRow());
}

QPixmap HighScoresPanel::pictureOf(std::optional<Medal> medal, bool earned) const
{
    QPixmap picture = medalPicture(medal.value_or(Medal::Bronze), zoomed(this, medalSide), devicePixelRatio(), earned);
    if (!medal)
        picture.fill(Qt::transparent);
    return picture;
}

QPixmap HighScoresPanel::sealOf(const Result& result) const
{
    const int colour = roster_.find(result.owner()).value_or(Player()).sealColour;
    return PlayerButton::sealPicture(GameTexts::playerName(result), colour, zoomed(this, medalSide),
                                     devicePixelRatio());
}

void HighScoresPanel::showMedals()
{
    const HighScores& scores = archive_.bests();
    const QList<Table> tables = Table::all();
    ui_->tables->setIconSize(QSize(1, 1) * zoomed(this, medalSide));
    ui_->scores->setIconSize(ui_->tables->iconSize());
    for (int row = 0; row < tables.size(); ++row) {
        const std::optional<Result> best = scores.best(tables[row]);
        ui_->tables->item(row)->setIcon(untinted(pictureOf(best ? medalOf(*best) : std::nullopt)));
    }
    showMarks();
}

/// Shows each medal of the table above what it takes.
void HighScoresPanel::showMarks()
{
    while (const std::unique_ptr<QLayoutItem> item{ui_->marks->takeAt(0)})
        delete item->widget();
    const Table table = shownTable();
    const std::optional<Medal> held = bestMedal(archive_.bests(), table);
    for (const MedalMark mark : medalMarks(table)) {
        auto* picture = new QLabel(this);
        picture->setPixmap(medalPicture(mark.medal, zoomed(this, 30), devicePixelRatio(), mark.medal <= held));
        auto* words = new QLabel(ResultTexts::requirement(table, mark.figure), this);
        words->setProperty("role", "dim");
        words->setWordWrap(true);
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const int column = static_cast<int>(indexOf(mark.medal));
        for (int row = 0; QLabel* label : {picture, words}) {
            label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
            label->setToolTip(ResultTexts::target(table, {mark.figure, mark.medal}));
            ui_->marks->addWidget(label, row++, column);
            label->show();
        }
        ui_->marks->setColumnStretch(column, 1);
    }
}

void HighScoresPanel::showTable()
{
    const Table table = shownTable();
    ui_->heading->setText(GameTexts::name(table));
    ui_->summary->setText(GameTexts::best(archive_.bests(), table));
    ui_->undoClear->setVisible(archive_.canUndoClear());
    ui_->scores->clear();
    shown_ = archive_.highScores().top(table);
    showMedals();
    if (shown_.isEmpty())
        emptyListPrompt_->invite(tr("Nobody is here yet. First place is yours to take."), GameTexts::name(table.kind));
    else
        emptyListPrompt_->hide();

    const QStringList headings = QStringList{"#", tr("Name")} + ResultTexts::recordHeadings(table) << tr("Date");
    ui_->scores->setColumnCount(static_cast<int>(headings.size()));
    ui_->scores->setHeaderLabels(headings);
    arrangeColumns(*ui_->scores, nameColumn);
    for (const Result& result : std::as_const(shown_)) {
        const bool isNew = result.id == newId_;
        const QString place = numberText(ui_->scores->topLevelItemCount() + 1) + (isNew ? " ★" : "");
        QTreeWidgetItem* row = addRow(*ui_->scores, {place, GameTexts::playerName(result)});
        showFigures(*row, result);
        const std::optional<Medal> medal = medalOf(result);
        row->setIcon(0, untinted(pictureOf(medal)));
        row->setIcon(nameColumn, untinted(sealOf(result)));
        QFont font = row->font(nameColumn);
        font.setBold(result.owner() == archive_.player());
        row->setFont(nameColumn, font);
        for (const int role : {Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
            row->setData(nameColumn, role, medal ? ResultTexts::medal(*medal) : QString());
        if (isNew)
            ui_->scores->setCurrentItem(row);
    }
    ui_->watch->setEnabled(!selectedReplay().isEmpty());
    fitColumns();
    if (table.ranking() == Ranking::Time)
        recoverFinesse();
}

void HighScoresPanel::resizeEvent(QResizeEvent* event)
{
    RecordsPanel::resizeEvent(event);
    showMedals();
    fitColumns();
}

/// On a small screen the date makes way for the name, and on the smallest so do all figures but the first two.
void HighScoresPanel::fitColumns()
{
    const int all = ui_->scores->columnCount();
    const int shown = width() >= zoomed(this, 700) ? all : (width() >= zoomed(this, 620) ? all - 1 : nameColumn + 3);
    for (int column = 0; column < all; ++column)
        ui_->scores->setColumnHidden(column, column >= shown);
}

void HighScoresPanel::recoverFinesse()
{
    for (const Result& result : std::as_const(shown_)) {
        if (result.finesseFaults)
            continue;
        archive_.countKeysFromReplay(result, this, [this](const Result& recounted) {
            if (const auto found = std::ranges::find(shown_, recounted.id, &Result::id); found != shown_.end())
                showFigures(*ui_->scores->topLevelItem(static_cast<int>(found - shown_.begin())), recounted);
        });
    }
}

QString HighScoresPanel::selectedReplay() const
{
    const int row = ui_->scores->currentIndex().row();
    if (row < 0 || row >= shown_.size())
        return {};
    const QString path = archive_.replayPath(shown_[row]);
    return QFile::exists(path) ? path : QString();
}

void HighScoresPanel::watch()
{
    if (const QString path = selectedReplay(); !path.isEmpty())
        emit replayChosen(path);
}

void HighScoresPanel::askToClear()
{
    ask(this, tr("Clear the high scores of all games?"),
        tr("Everyone's rows leave the tables, and your own bests and medals go too. Other players keep their bests "
           "and medals. You can undo this here later."),
        tr("Clear"), [this] { archive_.clearHighScores(); });
}

} // namespace fangkuai

#include "moc_HighScoresPanel.cpp"
