#include "window/dialogs/StatisticsDialog.h"

#include "ui_StatisticsDialog.h"
#include "window/dialogs/Lists.h"
#include "wording/Numbers.h"

namespace fangkuai {
namespace {

/// Scores; or times, which in a game ranked by wins are those of the wins.
ProgressChart::Series seriesOf(const QList<Result>& results, Ranking ranking)
{
    if (results.isEmpty())
        return {};
    const auto best = std::ranges::min_element(results, &Result::beats);
    ProgressChart::Series series{
        {}, numberText, best - results.begin(), dayText(results.front().date), dayText(results.back().date)};
    if (ranking != Ranking::Score) {
        series.textOf = [](qint64 time) {
            return timeText(Millis(time), time % 1000 == 0 ? TimeDetail::Seconds : TimeDetail::Milliseconds);
        };
    }
    for (const Result& result : results)
        series.values.append(ranking == Ranking::Score ? result.score : result.time.count());
    return series;
}

} // namespace

StatisticsDialog::StatisticsDialog(QList<Result> history, Table table, QWidget* parent)
    : QDialog(parent), history_(std::move(history)), ui_(std::make_unique<Ui::StatisticsDialog>())
{
    ui_->setupUi(this);
    listTables(*ui_->tables, table);
    connect(ui_->tables, &QListWidget::currentRowChanged, this, &StatisticsDialog::showTable);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showTotals();
    showTable();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::showTotals()
{
    Millis time{};
    qint64 pieces = 0;
    qint64 lines = 0;
    for (const Result& result : std::as_const(history_)) {
        time += result.time;
        pieces += result.pieces;
        lines += result.lines;
    }
    ui_->games->setText(numberText(history_.size()));
    ui_->time->setText(timeText(time));
    ui_->pieces->setText(numberText(pieces));
    ui_->lines->setText(numberText(lines));
}

void StatisticsDialog::showTable()
{
    const Table table = Table::all().value(ui_->tables->currentRow());
    QList<Result> counted = history_;
    counted.removeIf([table](const Result& result) { return result.table != table; });
    QString summary = tr("%n game(s)", nullptr, static_cast<int>(counted.size()));
    counted.removeIf([](const Result& result) { return !result.counts(); });
    if (table.ranking() == Ranking::Wins)
        summary += " · " + tr("%n win(s)", nullptr, static_cast<int>(counted.size()));

    ui_->heading->setText(GameTexts::name(table));
    ui_->summary->setText(summary);
    ui_->chart->setSeries(seriesOf(counted, table.ranking()));
}

} // namespace fangkuai
