#include "window/study/ReviewPanel.h"

#include "ui_ReviewPanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"
#include "wording/PlayTexts.h"

namespace fangkuai {
namespace {

Scene sceneOf(const Rules& rules, const Mistake& mistake, const Piece& piece)
{
    constexpr int fewestRows = 14;
    Scene scene = Scene::of(rules, mistake.board);
    scene.shape.hasPanels = false;
    scene.shape.rows = std::clamp(mistake.board.stackHeight() + 5, fewestRows, scene.shape.rows);
    // The stack in grey, so that the one piece stands out.
    for (auto& row : scene.tiles) {
        for (Tile& tile : row)
            tile.cell = tile.cell == Cell::Empty ? Cell::Empty : Cell::Garbage;
    }
    for (const Point p : rules.cells(piece))
        scene.put(p, {cellOf(piece.type), Tile::Look::Falling});
    return scene;
}

} // namespace

ReviewPanel::ReviewPanel(const Appearance& appearance, QWidget* parent)
    : Localized(parent), appearance_(appearance), ui_(std::make_unique<Ui::ReviewPanel>())
{
    ui_->setupUi(this);
    for (BoardWidget* board : {ui_->played, ui_->better})
        board->setBackgroundRole(QPalette::Base);
    connect(&reviewer_, &Reviewer::progressed, this, [this](int done, int total) {
        ui_->progress->setMaximum(total);
        ui_->progress->setValue(done);
    });
    connect(&reviewer_, &Reviewer::finished, this, [this](const Review& review) {
        review_ = review;
        listMistakes();
        emit finished(review);
        ui_->mistakes->setCurrentRow(0);
    });
    connect(ui_->cancel, &QPushButton::clicked, this, &ReviewPanel::cancelRequested);
    connect(ui_->mistakes, &QListWidget::currentRowChanged, this, [this] {
        showMistake();
        if (const Mistake* mistake = chosenMistake())
            emit mistakeChosen(mistake->appearedAt);
    });
    connect(ui_->tryAgain, &QPushButton::clicked, this, [this] {
        if (const Mistake* mistake = chosenMistake())
            emit retryRequested(mistake->appearedAt);
    });
    connect(&appearance, &Appearance::changed, this, &ReviewPanel::showMistake);
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::start(const Replay& replay)
{
    rules_ = replay.setup.info().rules;
    review_.reset();
    ui_->progress->setValue(0);
    listMistakes();
    reviewer_.start(replay);
}

void ReviewPanel::cancel()
{
    reviewer_.cancel();
}

void ReviewPanel::retranslate()
{
    ui_->retranslateUi(this);
    const QSignalBlocker blocker(ui_->mistakes);
    const int row = ui_->mistakes->currentRow();
    listMistakes();
    ui_->mistakes->setCurrentRow(row);
    showMistake();
}

void ReviewPanel::resizeEvent(QResizeEvent* event)
{
    arrange();
    Localized::resizeEvent(event);
}

/// In a low window the findings need the room of the words above them.
void ReviewPanel::arrange()
{
    const bool isCramped = height() < 400 && !ui_->findings->isHidden();
    ui_->heading->setHidden(isCramped);
    ui_->summary->setHidden(isCramped);
    ui_->mistakes->setMaximumHeight(isCramped ? ui_->mistakes->minimumHeight() : QWIDGETSIZE_MAX);
    setGaps(*ui_->panel->layout(), isCramped ? 3 : 8, isCramped ? QMargins(6, 6, 6, 6) : QMargins(14, 12, 14, 14));
}

void ReviewPanel::listMistakes()
{
    ui_->mistakes->clear();
    ui_->progressRow->setVisible(!review_);
    ui_->findings->setVisible(review_ && !review_->mistakes.empty());
    arrange();
    if (!review_) {
        ui_->summary->setText(tr("Going through the game…"));
        return;
    }
    ui_->summary->setText(
        review_->mistakes.empty()
            ? tr("No big mistakes. The curve below shows how good the position was.")
            : tr("The biggest mistakes come first. The curve below shows how good the position was."));
    for (const Mistake& mistake : review_->mistakes)
        ui_->mistakes->addItem(tr("Piece %1: %2").arg(mistake.pieceNumber).arg(PlayTexts::reason(mistake.reason)));
}

const Mistake* ReviewPanel::chosenMistake() const
{
    const int row = ui_->mistakes->currentRow();
    return review_ && row >= 0 && row < std::ssize(review_->mistakes) ? &review_->mistakes[row] : nullptr;
}

void ReviewPanel::showMistake()
{
    const Mistake* mistake = chosenMistake();
    if (mistake == nullptr)
        return;
    ui_->betterLabel->setText(mistake->betterUsesHold ? tr("Better, with hold") : tr("Better"));
    for (const auto& [board, piece] : {std::pair(ui_->played, mistake->played), {ui_->better, mistake->better}}) {
        board->setTheme(appearance_.theme());
        board->setScene(sceneOf(*rules_, *mistake, piece));
    }
}

} // namespace fangkuai
