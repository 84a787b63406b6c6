#include "window/records/InsightsPanel.h"

#include "data/storage/Archive.h"
#include "play/replays/BackgroundReview.h"
#include "play/replays/ImportReview.h"
#include "ui_InsightsPanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Lists.h"
#include "window/kit/Zoom.h"
#include "window/records/EmptyListPrompt.h"
#include "window/records/RemedyBar.h"
#include "window/text/InsightTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {
namespace {

enum class MistakeColumn : std::uint8_t { Kind, Earlier, Lately, Change };

} // namespace

InsightsPanel::InsightsPanel(Archive& archive, const BackgroundReview& backgroundReview,
                             const ImportReview& importReview, const ProgressStore& progressStore, const Clock& clock,
                             const Appearance& appearance, Table table, QString onlineName, QWidget* parent)
    : RecordsPanel(parent),
      archive_(archive),
      backgroundReview_(backgroundReview),
      appearance_(appearance),
      onlineName_(std::move(onlineName)),
      ui_(std::make_unique<Ui::InsightsPanel>())
{
    ui_->setupUi(this);
    listTables(*ui_->tables, table);
    setFocusProxy(ui_->tables);
    arrangeColumns(*ui_->mistakeRates, static_cast<int>(MistakeColumn::Kind));
    remedyBar_ = new RemedyBar(progressStore, clock, ui_->mistakesTab);
    ui_->mistakeRows->addWidget(remedyBar_);
    connectRemedyBar();
    summary_ = new QLabel(this);
    summary_->setProperty("role", "dim");
    summary_->setContentsMargins(0, 0, 2, zoomed(this, 6));
    ui_->tabs->setCornerWidget(summary_);
    emptyListPrompt_ = new EmptyListPrompt(*ui_->status);
    connect(emptyListPrompt_, &EmptyListPrompt::accepted, this, [this] { emit playChosen(shownTable()); });
    connect(ui_->tables, &QListWidget::currentRowChanged, this, &InsightsPanel::showTable);
    connect(ui_->tables, &QListWidget::currentRowChanged, this, [this] {
        if (!showsImported())
            emit tableChosen(shownTable());
    });
    connect(&appearance, &Appearance::changed, this, &InsightsPanel::showTable);
    connect(&backgroundReview, &BackgroundReview::reviewed, this, [this] {
        if (backgroundReview_.isIdle())
            read();
    });
    connect(&importReview, &ImportReview::reviewed, this, [this, &importReview] {
        if (importReview.isIdle())
            read();
    });
    read();
}

InsightsPanel::~InsightsPanel() = default;

void InsightsPanel::connectRemedyBar()
{
    QTreeWidget* tree = ui_->mistakeRates;
    connect(tree, &QTreeWidget::currentItemChanged, this, [this, tree](QTreeWidgetItem* item) {
        if (item != nullptr)
            remedyBar_->setReason(reasons_.value(tree->indexOfTopLevelItem(item)));
    });
    connect(tree, &QTreeWidget::itemActivated, remedyBar_, &RemedyBar::activate);
    // A player who comes back finds the focus on the row that they left.
    const auto keepPlace = [this, tree] { setFocusProxy(tree); };
    connect(remedyBar_, &RemedyBar::positionsChosen, this, keepPlace);
    connect(remedyBar_, &RemedyBar::drillChosen, this, keepPlace);
    const auto forgetPlace = [this] { setFocusProxy(ui_->tables); };
    connect(ui_->tabs, &QTabWidget::currentChanged, this, forgetPlace);
    connect(ui_->tables, &QListWidget::currentRowChanged, this, forgetPlace);
}

Table InsightsPanel::shownTable() const
{
    return Table::all().value(ui_->tables->currentRow());
}

bool InsightsPanel::showsImported() const
{
    return ui_->tables->currentRow() == Table::all().size();
}

void InsightsPanel::read()
{
    archive_.readStatistics(this, [this](const OrFailure<Statistics>& answer) {
        if (const auto* failure = std::get_if<Failure>(&answer)) {
            ui_->status->setText(failure->message);
            return;
        }
        const bool isFirst = !statistics_;
        statistics_ = std::get<Statistics>(answer);
        // Only those who have imported games ever see the row for them.
        if (statistics_->importedAs(onlineName_).hasTrend() && ui_->tables->count() == Table::all().size())
            ui_->tables->addItem(tr("Imported games"));
        if (isFirst && !statistics_->tables.value(shownTable()).hasTrend())
            chooseMostPlayed();
        ui_->status->clear();
        ui_->games->setText(numberText(statistics_->games));
        ui_->time->setText(timeText(statistics_->time));
        ui_->pieces->setText(numberText(statistics_->pieces));
        ui_->lines->setText(numberText(statistics_->lines));
        showTable();
    });
}

void InsightsPanel::markTables()
{
    const Theme& theme = appearance_.theme();
    for (int row = 0; const Table table : Table::all())
        ui_->tables->item(row++)->setForeground(statistics_->tables.value(table).hasTrend() ? theme.text
                                                                                            : theme.dimText);
}

void InsightsPanel::chooseMostPlayed()
{
    const QList<Table> tables = Table::all();
    const auto gamesCharted = [this](Table table) {
        const Statistics::Insights insights = statistics_->tables.value(table);
        return insights.hasTrend() ? insights.games : 0;
    };
    const auto most = std::ranges::max_element(tables, {}, gamesCharted);
    const Statistics::Insights imported = statistics_->importedAs(onlineName_);
    if (imported.hasTrend() && imported.games > gamesCharted(*most))
        ui_->tables->setCurrentRow(static_cast<int>(tables.size()));
    else if (gamesCharted(*most) > 0)
        ui_->tables->setCurrentRow(static_cast<int>(most - tables.begin()));
}

void InsightsPanel::showTable()
{
    if (!statistics_)
        return;
    markTables();
    const Table table = shownTable();
    const Ranking ranking = showsImported() ? Ranking::Wins : table.ranking();
    const Statistics::Insights insights =
        showsImported() ? statistics_->importedAs(onlineName_) : statistics_->tables.value(table);
    if (!insights.hasTrend()) {
        ui_->coachNote->hide();
        ui_->pages->setCurrentWidget(ui_->status);
        emptyListPrompt_->invite(insights.games > 0
                                     ? tr("Your games so far were too short to chart, or not ranked.")
                                     : tr("Your results will show here, so you can see yourself get better."),
                                 GameTexts::name(table.kind));
        return;
    }

    QStringList summary{tr("%Ln game(s)", nullptr, insights.games)};
    if (ranking == Ranking::Wins)
        summary.append(tr("%Ln win(s)", nullptr, insights.wins));
    summary_->setText(summary.join(" · "));
    const std::array charts{ui_->resultChart, ui_->speedChart, ui_->keysChart, ui_->accuracyChart};
    const std::array measures = showsImported()
        ? std::array{Measure::Attack, Measure::Speed, Measure::Rounds, Measure::Accuracy}
        : std::array{Measure::Result, Measure::Speed, Measure::Keys, Measure::Accuracy};
    for (std::size_t index = 0; const Measure measure : measures)
        charts[index++]->setTrend(insights.trends[indexOf(measure)], measure, ranking);
    showMistakes(insights.mistakes);
    ui_->coachNote->setText(tr("The coach has changed, so accuracy and mistakes leave out %Ln earlier game(s).",
                               nullptr, insights.reviewsLeftOut));
    ui_->coachNote->setVisible(insights.reviewsLeftOut > 0);
    emptyListPrompt_->hide();
    ui_->pages->setCurrentWidget(ui_->tabs);
}

void InsightsPanel::showMistakes(const MistakeRates& rates)
{
    QTreeWidget& tree = *ui_->mistakeRates;
    ui_->basis->setText(InsightTexts::basis(rates));
    const std::optional<coach::Reason> chosen = remedyBar_->reason();
    tree.clear();
    reasons_.clear();
    tree.setHidden(rates.rows.isEmpty());
    remedyBar_->setHidden(rates.rows.isEmpty());
    for (const MistakeColumn column : {MistakeColumn::Earlier, MistakeColumn::Change})
        tree.setColumnHidden(static_cast<int>(column), rates.gamesEarlier == 0);

    const Theme& theme = appearance_.theme();
    const std::array colourByChange{theme.dimText, theme.good, theme.bad};
    for (const MistakeRates::Row& row : rates.rows) {
        QTreeWidgetItem* item = addRow(tree,
                                       {InsightTexts::kind(row), rateText(row.earlier, 1), rateText(row.lately, 1),
                                        InsightTexts::change(row.change)});
        item->setForeground(static_cast<int>(MistakeColumn::Change), colourByChange[indexOf(row.change)]);
        item->setToolTip(static_cast<int>(MistakeColumn::Kind), InsightTexts::kind(row));
        reasons_.append(row.reason);
        if (!row.reason || row.reason == chosen)
            tree.setCurrentItem(item);
    }
}

} // namespace fangkuai

#include "moc_InsightsPanel.cpp"
