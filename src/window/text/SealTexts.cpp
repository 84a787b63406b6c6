#include "window/text/SealTexts.h"

#include "window/text/AnimalFace.h"
#include "window/text/Numbers.h"
#include "window/text/ResultTexts.h"

namespace fangkuai {

QString SealTexts::task(const Seal& seal)
{
    const int count = seal.needed;
    // clang-format off
    switch (seal.feat) {
    case Feat::Games: return tr("Play %n game(s)", nullptr, count);
    case Feat::Lines: return tr("Clear %Ln line(s)", nullptr, count);
    case Feat::Seconds: return tr("Play for %n hour(s) in all", nullptr, count / 3600);
    case Feat::Days: return tr("Play on %n day(s)", nullptr, count);
    case Feat::DaysRunning: return tr("Play %n day(s) running", nullptr, count);
    case Feat::Quads: return tr("Clear four lines at once, %n time(s)", nullptr, count);
    case Feat::TSpins: return tr("Clear with a T-spin %n time(s)", nullptr, count);
    case Feat::PerfectClears: return tr("Clear the whole board");
    case Feat::BackToBacks: return tr("Make two quads back-to-back");
    case Feat::Combo: return tr("Clear with %n piece(s) in a row", nullptr, count);
    case Feat::Medal: return tr("Win a medal: %1").arg(ResultTexts::medal(static_cast<Medal>(count - 1)));
    case Feat::Wins: return tr("Win %n match(es)", nullptr, count);
    case Feat::Animal: return tr("Beat the %1 with no handicap").arg(AnimalFace::of(static_cast<Animal>(count - 1)).name);
    case Feat::WinsFromTheBrink: return tr("Win after nearly reaching the top");
    case Feat::StagesTogether: return tr("Pass a stage together");
    case Feat::Lanterns: return tr("Free %n lantern(s)", nullptr, count);
    case Feat::Pictures: return tr("Fill %n picture(s)", nullptr, count);
    case Feat::Comebacks: return tr("Pass a stage after three failures");
    case Feat::Places: return tr("Travel through %n place(s)", nullptr, count);
    case Feat::Stars: return tr("Earn %n star(s)", nullptr, count);
    case Feat::Lessons: return tr("Pass %n lesson(s)", nullptr, count);
    case Feat::Puzzles: break;
    }
    // clang-format on
    return tr("Solve %n puzzle(s)", nullptr, count);
}

QString SealTexts::progress(const Seal& seal, int figure)
{
    if (seal.feat == Feat::Seconds)
        return tr("%1 / %2 minutes").arg(figure / 60).arg(seal.needed / 60);
    return numberText(figure) + " / " + numberText(seal.needed);
}

QString SealTexts::style(BlockStyle style)
{
    return std::array{tr("Glaze"), tr("Blossom"), tr("Jade"), tr("Porcelain"), tr("Gilt")}[indexOf(style)];
}

} // namespace fangkuai
