#include "window/text/MatchTexts.h"

#include "ai/bot/EvenMatches.h"
#include "window/text/AnimalFace.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"

#include <QLocale>

namespace fangkuai {

QString MatchTexts::speeds(SeatChoice::Speeds speeds)
{
    return std::array{tr("As in Settings"), tr("Relaxed"), tr("Standard"), tr("Fast"), tr("Custom")}[indexOf(speeds)];
}

QString MatchTexts::handicap(const Seating& seating, std::optional<Handicap> handicap)
{
    if (!handicap)
        return tr("None. Slide it toward the weaker player, until each wins about half the time.");
    const std::array amounts{tr("A little help"), tr("Some help"), tr("A lot of help")};
    const QString& amount = amounts[(handicap->step - 1) * amounts.size() / Handicap::steps.most];
    QString words = tr("%1 for %2 (+%3): each line cleared sends %4 extra grey rows.")
                        .arg(amount, GameTexts::player(seating, handicap->helped), numberText(handicap->step),
                             QLocale().toString(handicap->scaleOf(handicap->helped).bonusForLine / 100.0));
    if (const int percent = handicap->scaleOf(opposite(handicap->helped)).percent; percent < 100)
        words += ' ' + tr("The other side's attacks are cut to %1.").arg(percentText(percent, 100));
    const std::span evens(bot::evenMatches);
    const auto even = std::ranges::find(evens, handicap->step, &bot::EvenMatch::step);
    if (even != evens.end())
        words += ' '
            + tr("That is enough to even out the %1 against the %2.")
                  .arg(AnimalFace::of(even->weaker).name, AnimalFace::of(even->stronger).name);
    return words;
}

QString MatchTexts::tally(const Seating& seating, const Rivalries& rivalries)
{
    const Seat left = seating.viewpoint;
    const Seat right = opposite(left);
    if (rivalries.wins(seating, left) + rivalries.wins(seating, right) == 0)
        return {};
    return tr("Matches won: %1 (%2), %3 (%4)")
        .arg(GameTexts::player(seating, left), numberText(rivalries.wins(seating, left)),
             GameTexts::player(seating, right), numberText(rivalries.wins(seating, right)));
}

} // namespace fangkuai
