#include "window/MatchView.h"

#include "storage/Preferences.h"
#include "view/BoardWidget.h"
#include "window/Appearance.h"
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
        target.addEffect({.kind = Effect::Kind::Sweep});
    if (event.kind != Event::Kind::Locked)
        return;
    for (const Effect& effect : Effect::of(*match.info().rules, event.lock))
        target.addEffect(effect);
    const QStringList words = PlayTexts::callout(event.lock.clear);
    if (!words.isEmpty() && match.info().rules->scoring == Rules::Scoring::Guideline)
        target.addEffect({.kind = Effect::Kind::Callout, .colour = cellOf(event.lock.piece.type), .words = words});
}

void MatchView::celebrateRecord()
{
    board().addEffect({.kind = Effect::Kind::Sparkle});
}

void MatchView::clearEffects()
{
    for (BoardWidget* each : boards_)
        each->clearEffects();
}

} // namespace fangkuai
