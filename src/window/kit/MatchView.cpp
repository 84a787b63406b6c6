#include "window/kit/MatchView.h"

#include "data/storage/Preferences.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "window/kit/Comparison.h"
#include "window/kit/MatchEffects.h"
#include "window/kit/Zoom.h"

#include <QHBoxLayout>

namespace fangkuai {
namespace {

/// This is the height that a low screen leaves for a board between a notice and a toolbar.
constexpr int minimumBoardHeight = 200;

} // namespace

MatchView::MatchView(const Appearance& appearance, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), appearance_(appearance), preferences_(preferences)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (BoardWidget*& each : boards_) {
        each = new BoardWidget(this);
        each->setMinimumHeight(minimumBoardHeight);
        row->addWidget(each);
    }
    rivalBoard().hide();
    applyAppearance();
    connect(&ownBoard(), &BoardWidget::layoutChanged, this, &MatchView::placeSmallRival);
    connect(&appearance, &Appearance::changed, this, &MatchView::applyAppearance);
}

void MatchView::applyAppearance()
{
    for (BoardWidget* each : boards_) {
        each->setTheme(appearance_.theme());
        each->setReducedMotion(preferences_.options().reducedMotion);
    }
    ownBoard().setAccessibleName(tr("Board"));
    rivalBoard().setAccessibleName(tr("The opponent's board"));
}

void MatchView::present(const Match& match, const std::function<Scene(Seat)>& sceneFor, Rival size)
{
    const bool hasRival = match.seats().size() > 1;
    showBoards(sceneFor(match.viewpoint()),
               hasRival ? std::optional(sceneFor(opposite(match.viewpoint()))) : std::nullopt, size);
    const bool comparesRounds = size == Rival::Equal && match.setup().kind != GameKind::Journey;
    if (comparesRounds && match.isBetweenRounds() && !match.isOver())
        showRound(match);
    else if (roundPanel_ != nullptr)
        roundPanel_->hide();
}

void MatchView::present(const Scene& own, const std::optional<Scene>& rival, Rival size)
{
    showBoards(own, rival, size);
    if (roundPanel_ != nullptr)
        roundPanel_->hide();
}

void MatchView::showBoards(const Scene& own, const std::optional<Scene>& rival, Rival size)
{
    ownBoard().setScene(own);
    if (rival)
        rivalBoard().setScene(*rival);
    rivalBoard().setVisible(rival.has_value());
    if (std::exchange(rivalSize_, size) != size)
        layOutRival();
}

void MatchView::layOutRival()
{
    const bool isSmall = rivalSize_ == Rival::Small;
    rivalBoard().setMinimumSize(0, isSmall ? 0 : minimumBoardHeight);
    if (isSmall)
        layout()->removeWidget(&rivalBoard());
    else
        layout()->addWidget(&rivalBoard());
    placeSmallRival();
}

void MatchView::placeSmallRival()
{
    if (rivalSize_ == Rival::Small)
        rivalBoard().setGeometry(ownBoard().areaBelowNext().translated(ownBoard().pos()));
}

void MatchView::showRound(const Match& match)
{
    if (roundPanel_ == nullptr) {
        roundPanel_ = new QWidget(this);
        roundPanel_->setProperty("role", "panel");
        round_ = new Comparison(roundPanel_);
        auto* frame = new QHBoxLayout(roundPanel_);
        frame->addWidget(round_);
        setGaps(*frame, 0, {16, 12, 16, 10});
    }
    round_->compare(match, Comparison::Span::Round);
    placeRound();
    roundPanel_->show();
}

/// Centres the panel below the banners of the boards.
void MatchView::placeRound()
{
    roundPanel_->ensurePolished();
    const QSize size = roundPanel_->sizeHint();
    const int top = std::min(height() * 56 / 100, height() - size.height());
    roundPanel_->setGeometry({QPoint((width() - size.width()) / 2, top), size});
}

void MatchView::resizeEvent(QResizeEvent* event)
{
    if (roundPanel_ != nullptr)
        placeRound();
    QWidget::resizeEvent(event);
}

void MatchView::showEffects(const Match& match, const Event& event)
{
    BoardWidget& target = event.seat == match.viewpoint() ? ownBoard() : rivalBoard();
    for (const Effect& effect : MatchEffects::of(match, event))
        target.addEffect(effect);
}

void MatchView::clearEffects()
{
    for (BoardWidget* each : boards_)
        each->clearEffects();
}

} // namespace fangkuai

#include "moc_MatchView.cpp"
