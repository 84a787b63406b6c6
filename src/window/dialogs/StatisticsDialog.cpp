#include "window/dialogs/StatisticsDialog.h"

#include "storage/Archive.h"
#include "ui_StatisticsDialog.h"
#include "window/dialogs/Invitation.h"
#include "window/dialogs/Lists.h"
#include "wording/Numbers.h"

namespace fangkuai {
namespace {

ProgressChart::Series seriesOf(const Statistics::Progress& progress, Ranking ranking)
{
    ProgressChart::Series series{
        progress.points,           numberText, progress.best, progress.pointOfBest, dayText(progress.firstDate),
        dayText(progress.lastDate)};
    if (ranking == Ranking::Grade) {
        // The top line of the grid may lie above the top grade.
        series.textOf = [](qint64 grade) {
            return grade <= static_cast<qint64>(Grade::GM) ? toQString(nameOf(static_cast<Grade>(grade))) : QString();
        };
    } else if (ranking != Ranking::Score) {
        series.textOf = [](qint64 time) {
            return timeText(Millis(time), time % 1000 == 0 ? TimeDetail::Seconds : TimeDetail::Milliseconds);
        };
    }
    return series;
}

} // namespace

StatisticsDialog::StatisticsDialog(Archive& archive, Table table, QWidget* parent)
    : ResultsDialog(parent), ui_(std::make_unique<Ui::StatisticsDialog>())
{
    ui_->setupUi(this);
    listTables(*ui_->tables, table);
    invitation_ = new Invitation(*ui_->chart);
    connect(invitation_, &Invitation::accepted, this,
            [this] { leaveToPlay(Table::all().value(ui_->tables->currentRow())); });
    connect(ui_->tables, &QListWidget::currentRowChanged, this, &StatisticsDialog::showTable);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    ui_->chart->setPlaceholder(tr("Reading…"));
    archive.readStatistics(this, [this](const OrFailure<Statistics>& read) {
        if (const auto* failure = std::get_if<Failure>(&read)) {
            ui_->chart->setPlaceholder(failure->message);
            return;
        }
        statistics_ = std::get<Statistics>(read);
        ui_->chart->setPlaceholder({});
        showTotals();
        showTable();
    });
    showTable();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::showTotals()
{
    ui_->games->setText(numberText(statistics_->games));
    ui_->time->setText(timeText(statistics_->time));
    ui_->pieces->setText(numberText(statistics_->pieces));
    ui_->lines->setText(numberText(statistics_->lines));
}

void StatisticsDialog::showTable()
{
    const Table table = Table::all().value(ui_->tables->currentRow());
    ui_->heading->setText(GameTexts::name(table));
    if (!statistics_)
        return;

    const Statistics::Progress progress = statistics_->tables.value(table);
    QStringList summary{tr("%n game(s)", nullptr, progress.games)};
    if (table.ranking() == Ranking::Wins)
        summary.append(tr("%n win(s)", nullptr, progress.counted));
    ui_->summary->setText(summary.join(" · "));

    if (progress.points.isEmpty())
        invitation_->invite(tr("Your results will show here, so you can see yourself get better."),
                            GameTexts::name(table.kind));
    else
        invitation_->hide();
    ProgressChart::Series series = seriesOf(progress, table.ranking());
    if (progress.gamesPerPoint > 1)
        series.caption = tr("Each point is the average of %1 games").arg(numberText(progress.gamesPerPoint));
    ui_->chart->setSeries(std::move(series));
}

} // namespace fangkuai
