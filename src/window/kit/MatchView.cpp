#include "window/kit/MatchView.h"

#include "storage/Preferences.h"
#include "view/BoardWidget.h"
#include "window/kit/Appearance.h"
#include "wording/Numbers.h"
#include "wording/PlayTexts.h"

#include <QHBoxLayout>

namespace fangkuai {

MatchView::MatchView(const Context& context, QWidget* parent) : QWidget(parent), context_(context)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (BoardWidget*& each : boards_) {
        each = new BoardWidget(this);
        each->setMinimumHeight(200); // What a low screen leaves it, between a notice and a toolbar.
        row->addWidget(each);
    }
    board(Seat::Second).hide();
    applyAppearance();
    connect(&context.appearance, &Appearance::changed, this, &MatchView::applyAppearance);
}

void MatchView::applyAppearance()
{
    for (BoardWidget* each : boards_) {
        each->setTheme(context_.appearance.theme());
        each->setReducedMotion(context_.preferences.options().reducedMotion);
    }
    board(Seat::First).setAccessibleName(tr("Board"));
    board(Seat::Second).setAccessibleName(tr("The opponent's board"));
}

void MatchView::present(std::span<const Seat> seats, const std::function<Scene(Seat)>& sceneFor)
{
    for (const Seat seat : seats)
        board(seat).setScene(sceneFor(seat));
    board(Seat::Second).setVisible(seats.size() > 1);
}

void MatchView::showEffects(const Match& match, const Event& event)
{
    BoardWidget& target = board(event.seat);
    if (event.kind == Event::Kind::LevelledUp)
        target.addEffect(Effect::level(PlayTexts::level(match.game(event.seat).level())));
    if (event.kind != Event::Kind::Locked)
        return;
    const Lock& lock = event.lock;
    for (const Effect& effect : Effect::of(*match.info().rules, lock))
        target.addEffect(effect);
    const Ranking ranking = match.info().ranking;
    if (lock.points > 0 && (ranking == Ranking::Score || ranking == Ranking::None))
        target.addEffect(Effect::points(lock, '+' + numberText(lock.points)));
    if (const QStringList words = PlayTexts::callout(lock.clear); !words.isEmpty())
        target.addEffect({.kind = Effect::Kind::Callout, .colour = cellOf(lock.piece.type), .words = words});
}

void MatchView::clearEffects()
{
    for (BoardWidget* each : boards_)
        each->clearEffects();
}

} // namespace fangkuai
