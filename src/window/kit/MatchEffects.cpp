#include "window/kit/MatchEffects.h"

#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

std::vector<Effect> MatchEffects::of(const Match& match, const Event& event)
{
    if (event.kind == Event::Kind::LevelledUp)
        return {Effect::level(PlayTexts::level(match.game(event.seat).level()))};
    if (event.kind == Event::Kind::LanternFreed)
        return {Effect::lantern(event.cell)};
    if (event.kind == Event::Kind::Helped)
        return {Effect::level(tr("A helping hand!"))};
    if (event.kind != Event::Kind::Locked)
        return {};
    const Lock& lock = event.lock;
    std::vector<Effect> effects = of(match.rules(), lock);
    const Ranking ranking = match.setup().ranking();
    const bool isClearOrSpin = lock.clear.rows > 0 || lock.clear.spin != Spin::None;
    const bool countsPoints =
        ranking != Ranking::Time && ranking != Ranking::Wins && match.setup().kind != GameKind::Journey;
    if (isClearOrSpin && lock.points > 0 && countsPoints)
        effects.push_back(Effect::points(lock, '+' + numberText(lock.points)));
    return effects;
}

std::vector<Effect> MatchEffects::of(const Rules& rules, const Lock& lock)
{
    std::vector<Effect> effects = Effect::of(rules, lock);
    if (const QStringList words = PlayTexts::callout(lock); !words.isEmpty())
        effects.push_back({.kind = Effect::Kind::Callout, .colour = cellOf(lock.piece.type), .words = words});
    return effects;
}

} // namespace fangkuai
