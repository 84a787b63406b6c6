#include "window/viewer/MistakesPanel.h"

#include "ui_MistakesPanel.h"
#include "window/board/Tiles.h"
#include "window/kit/Appearance.h"
#include "window/kit/VariationScene.h"
#include "window/kit/Zoom.h"
#include "window/text/CoachTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"
#include "window/text/ReviewTexts.h"
#include "window/viewer/SeverityMark.h"

namespace fangkuai {

MistakesPanel::MistakesPanel(const Appearance& appearance, QWidget* parent)
    : Localized(parent), appearance_(appearance), ui_(std::make_unique<Ui::MistakesPanel>())
{
    ui_->setupUi(this);
    connect(ui_->mistakes, &MomentList::choiceChanged, this, [this] {
        ui_->stepper->setVariation({});
        ui_->story->keepTo(ScrollColumn::End::Top);
        explain();
    });
    connect(ui_->stepper, &VariationStepper::indexChanged, this, &MistakesPanel::sceneChanged);
    connect(ui_->dismiss, &QPushButton::clicked, this, &MistakesPanel::dismissalRequested);
    connect(ui_->restore, &QPushButton::clicked, this, &MistakesPanel::restorationRequested);
    connect(&appearance, &Appearance::changed, this, &MistakesPanel::listMistakes);
}

MistakesPanel::~MistakesPanel() = default;

void MistakesPanel::setMistakes(std::vector<coach::Mistake> mistakes)
{
    if (mistakes.empty())
        ui_->mistakes->clearSelection();
    mistakes_ = std::move(mistakes);
    listMistakes();
}

void MistakesPanel::setLeftOut(int beyondLimit, int dismissed)
{
    beyondLimit_ = beyondLimit;
    dismissed_ = dismissed;
    showLeftOut();
}

void MistakesPanel::chooseCostliest(int fromPiece)
{
    const auto rank = [fromPiece](const coach::Mistake& each) {
        return std::pair(each.pieceNumber >= fromPiece, each.lessonValue());
    };
    if (!mistakes_.empty())
        ui_->mistakes->choose(std::ranges::max_element(mistakes_, {}, rank)->pieceNumber);
}

void MistakesPanel::step(int delta)
{
    ui_->stepper->step(delta);
    // Only keys scroll to the stepper: after a click, that would move the button from under the mouse.
    ui_->story->keepTo(ScrollColumn::End::Bottom);
}

MomentList& MistakesPanel::list() const
{
    return *ui_->mistakes;
}

const coach::Mistake* MistakesPanel::chosen() const
{
    const auto found =
        std::ranges::find(mistakes_, ui_->mistakes->chosenKey().value_or(0), &coach::Mistake::pieceNumber);
    return found != mistakes_.end() ? &*found : nullptr;
}

std::optional<Scene> MistakesPanel::scene() const
{
    const coach::Mistake* mistake = chosen();
    if (mistake == nullptr)
        return std::nullopt;
    const int index = ui_->stepper->index();
    const coach::Variation& variation = mistake->advice.variation;
    Scene scene = VariationScene::of(mistake->problem, *mistake, index);
    scene.subtitle = tr("Better line");
    scene.figures = {{tr("Piece"), numberText(mistake->pieceNumber)},
                     {tr("Cost"), ReviewTexts::cost(mistake->cost).brief, Figure::Tone::Bad},
                     {tr("Step"), QStringLiteral("%1 / %2").arg(index + 1).arg(variation.size())}};
    scene.streaks =
        PlayTexts::callout({.piece = variation[index].plan.placement.piece, .clear = variation[index].clear});
    return scene;
}

void MistakesPanel::retranslate()
{
    ui_->retranslateUi(this);
    listMistakes();
}

/// A resize may also change the zoom, on which the swatches depend.
void MistakesPanel::resizeEvent(QResizeEvent* event)
{
    // Every explanation gets the same room, so that the list does not move while the player goes through it.
    constexpr int explanationHeight = 195;
    ui_->mistakes->setMaximumHeight(
        std::max(ui_->mistakes->minimumSizeHint().height(), height() - zoomed(this, explanationHeight)));
    explain();
    Localized::resizeEvent(event);
}

void MistakesPanel::listMistakes()
{
    const Theme& theme = appearance_.theme();
    using enum coach::Severity;
    const std::array icons{severityIcon(Inaccuracy, theme), severityIcon(Mistake, theme), severityIcon(Blunder, theme)};
    QList<MomentList::Row> rows;
    for (const coach::Mistake& mistake : mistakes_) {
        const ReviewTexts::CostWords cost = ReviewTexts::cost(mistake.cost);
        rows.append({mistake.pieceNumber,
                     {numberText(mistake.pieceNumber), CoachTexts::name(mistake.reason, mistake.isSlip), cost.brief},
                     icons[indexOf(mistake.severity())],
                     CoachTexts::severity(mistake.severity()) + " · " + cost.sentence});
    }
    ui_->mistakes->setColumns({tr("Piece"), tr("Fault"), tr("Cost")}, 1);
    ui_->mistakes->setRows(rows);
    ui_->mistakes->setHidden(rows.isEmpty());
    showLeftOut();
    explain();
}

void MistakesPanel::showLeftOut()
{
    ui_->limit->setText(tr("%Ln smaller mistake(s) are not listed.", nullptr, beyondLimit_));
    ui_->limit->setVisible(beyondLimit_ > 0);
    ui_->restore->setText(tr("Bring back %Ln dismissed", nullptr, dismissed_));
    ui_->restore->setVisible(dismissed_ > 0);
}

void MistakesPanel::explain()
{
    const coach::Mistake* mistake = chosen();
    ui_->explanation->setHidden(mistake == nullptr);
    ui_->invitation->setHidden(mistake != nullptr || mistakes_.empty());
    if (mistake != nullptr) {
        const auto colourOf = [](const coach::VariationStep& step) { return cellOf(step.plan.placement.piece.type); };
        ui_->cost->setText(ReviewTexts::cost(mistake->cost).sentence);
        ui_->playedSwatch->setPixmap(
            swatchOf({.cell = colourOf(mistake->played), .look = Tile::Look::Ghost, .crossed = true}));
        ui_->fault->setText(CoachTexts::fault(*mistake));
        ui_->betterSwatch->setPixmap(swatchOf(
            {.cell = colourOf(mistake->advice.variation.front()), .look = Tile::Look::Falling, .outlined = true}));
        ui_->advice->setText(CoachTexts::advice(mistake->advice, mistake->played));
        if (ui_->stepper->variation() != mistake->advice.variation)
            ui_->stepper->setVariation(mistake->advice.variation);
    }
    emit sceneChanged();
}

/// Draws \a tile as it looks on the board, so that the sentence beside it doubles as a legend.
QPixmap MistakesPanel::swatchOf(Tile tile) const
{
    const int size = qRound(zoomed(this, 18) * devicePixelRatio());
    QPixmap swatch = QPixmap::fromImage(tileInWell(tile, size, appearance_.theme()));
    swatch.setDevicePixelRatio(devicePixelRatio());
    return swatch;
}

} // namespace fangkuai

#include "moc_MistakesPanel.cpp"
