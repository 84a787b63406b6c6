#include "window/viewer/RoundsPanel.h"

#include "data/storage/Preferences.h"
#include "ui_RoundsPanel.h"
#include "window/kit/Gauges.h"
#include "window/kit/Lists.h"
#include "window/text/Numbers.h"
#include "window/viewer/MeButton.h"
#include "window/viewer/TranscriptScene.h"

namespace fangkuai {
namespace {

enum class RoundColumn : std::uint8_t { Number, Winner, Time, Left, Right };

} // namespace

RoundsPanel::RoundsPanel(SharedImport file, Preferences& preferences, ImportReview& importReview, QWidget* parent)
    : QWidget(parent), file_(std::move(file)), preferences_(preferences), ui_(std::make_unique<Ui::RoundsPanel>())
{
    ui_->setupUi(this);
    setFocusProxy(ui_->rounds);
    for (const ImportedGame& game : file_->rounds.front())
        names_.append(game.name);
    std::ranges::stable_partition(names_,
                                  [&](const QString& name) { return preferences.options().isOnlineName(name); });
    names_.resize(2);
    showPlayers(importReview);
    listRounds();

    const auto choose = [this](const std::optional<TranscriptCursor>& cursor, bool plays) {
        if (cursor)
            emit roundChosen(*cursor, plays);
    };
    connect(ui_->watch, &QPushButton::clicked, this, [this, choose] { choose(fromStart(), true); });
    connect(ui_->turningPoint, &QPushButton::clicked, this, [this, choose] { choose(fromTurningPoint(), false); });
    connect(ui_->rounds, &QTreeWidget::doubleClicked, this,
            [this] { (ui_->watch->isDefault() ? ui_->watch : ui_->turningPoint)->click(); });
    connect(ui_->rounds, &QTreeWidget::currentItemChanged, this, &RoundsPanel::followChoice);
    connect(&preferences, &Preferences::changed, this, &RoundsPanel::followChoice);
    ui_->rounds->setCurrentItem(ui_->rounds->topLevelItem(0));
}

RoundsPanel::~RoundsPanel() = default;

std::optional<std::size_t> RoundsPanel::playerAt(std::size_t side, const ImportedFile::Round& round) const
{
    // Names tell the players apart, unless the file has none.
    const auto index = static_cast<qsizetype>(side);
    const std::size_t found =
        names_[0] == names_[1] ? side : std::ranges::find(round, names_[index], &ImportedGame::name) - round.begin();
    return found < round.size() ? std::optional(found) : std::nullopt;
}

void RoundsPanel::showPlayers(ImportReview& importReview)
{
    QStringList wins;
    for (const std::size_t side : {0, 1}) {
        const QString& name = names_[static_cast<qsizetype>(side)];
        (side == 0 ? ui_->leftName : ui_->rightName)->setText(GameTexts::playerName(name));
        auto* me = new MeButton(preferences_, importReview, this);
        me->setProperty("role", "small");
        (side == 0 ? ui_->leftSide : ui_->rightSide)->addWidget(me, 0, Qt::AlignHCenter);
        me->setPlayer(file_, name);
        wins.append(numberText(std::ranges::count_if(file_->rounds, [&](const ImportedFile::Round& round) {
            const std::optional<std::size_t> player = playerAt(side, round);
            return player && round[*player].isWinner;
        })));
    }
    ui_->score->setText(wins.join(" : "));
    ui_->date->setText(file_->date ? dateText(*file_->date) : QString());
}

QString RoundsPanel::figuresOf(const ImportedGame& game)
{
    const Transcript* transcript = game.transcript();
    if (transcript == nullptr)
        return tr("Refused");
    const Transcript::Still& last = transcript->stills.back();
    return Gauges::attackRate(last.attack, transcript->length).value + " · "
        + Gauges::pace(last.pieces, transcript->length).value;
}

void RoundsPanel::listRounds()
{
    QTreeWidget& list = *ui_->rounds;
    list.setHeaderLabels({tr("Round"), tr("Winner"), tr("Time"), ui_->leftName->text(), ui_->rightName->text()});
    arrangeColumns(list, static_cast<int>(RoundColumn::Winner));
    QList<QStringList> rows;
    for (const ImportedFile::Round& round : file_->rounds) {
        const auto winner = std::ranges::find_if(round, &ImportedGame::isWinner);
        Millis length{};
        for (const ImportedGame& game : round)
            length = std::max(length, game.transcript() != nullptr ? game.transcript()->length : length);
        QStringList& row = rows.emplace_back();
        row << numberText(rows.size())
            << (winner != round.end() ? TranscriptScene::nameOf(*winner) : Gauges::nothingYet)
            << (length > Millis::zero() ? timeText(length) : Gauges::nothingYet);
        for (const std::size_t side : {0, 1}) {
            const std::optional<std::size_t> player = playerAt(side, round);
            row << (player ? figuresOf(round[*player]) : Gauges::nothingYet);
        }
        addRow(list, row);
    }
}

std::size_t RoundsPanel::chosenRound() const
{
    return std::max(ui_->rounds->indexOfTopLevelItem(ui_->rounds->currentItem()), 0);
}

std::optional<TranscriptCursor> RoundsPanel::fromStart() const
{
    const ImportedFile::Round& round = file_->rounds[chosenRound()];
    const auto rank = [this](const ImportedGame& game) {
        return std::tuple(game.transcript() != nullptr, preferences_.options().isOnlineName(game.name),
                          game.name == names_.first());
    };
    const auto shown = std::ranges::max_element(round, {}, rank);
    if (shown->transcript() == nullptr)
        return std::nullopt;
    return TranscriptCursor(file_, chosenRound(), shown - round.begin());
}

std::optional<TranscriptCursor> RoundsPanel::fromTurningPoint() const
{
    for (std::size_t player = 0; const ImportedGame& game : file_->rounds[chosenRound()]) {
        if (const auto point = game.transcript() != nullptr ? game.transcript()->turningPoint() : std::nullopt) {
            TranscriptCursor cursor(file_, chosenRound(), player);
            cursor.seek(game.transcript()->turns[point->turn].appearedAt);
            return cursor;
        }
        ++player;
    }
    return std::nullopt;
}

void RoundsPanel::followChoice()
{
    const std::optional<TranscriptCursor> loss = fromTurningPoint();
    const auto isWonByPlayer = [this](const ImportedGame& game) {
        return game.isWinner && preferences_.options().isOnlineName(game.name);
    };
    const ImportedFile::Round& round = file_->rounds[chosenRound()];
    const bool leadsToLoss = loss && std::ranges::none_of(round, isWonByPlayer);
    ui_->watch->setEnabled(fromStart().has_value());
    ui_->watch->setDefault(!leadsToLoss);
    ui_->turningPoint->setEnabled(loss.has_value());
    ui_->turningPoint->setDefault(leadsToLoss);

    const auto refused = std::ranges::find(round, nullptr, &ImportedGame::transcript);
    ui_->note->setText(refused != round.end()
                           ? tr("The game of %1 is refused. %2")
                                 .arg(TranscriptScene::nameOf(*refused), std::get<Failure>(refused->played).message)
                           : tr("The figures are attack a minute and pieces a second."));
    ui_->note->setForegroundRole(refused != round.end() ? QPalette::Link : QPalette::PlaceholderText);
}

} // namespace fangkuai

#include "moc_RoundsPanel.cpp"
