#include "bench/tour/Inputs.h"

#include "data/formats/Fumen.h"
#include "data/formats/FumenReplay.h"
#include "data/formats/ReplayFile.h"
#include "data/import/Samples.h"
#include "support/Home.h"
#include "support/RandomPlayer.h"
#include "support/TextGame.h"

namespace fangkuai::bench {
namespace {

/// It never speeds up, so that a simple stacker can go on for as long as is needed.
Setup steadyGame()
{
    Setup setup = Setup::of(GameKind::Custom, 1);
    setup.speedsUp = false;
    return setup;
}

} // namespace

Inputs::Inputs(int timesUsual) : scale(timesUsual), game(steadyGame())
{
    const int pieces = 100 * scale;
    constexpr int mistakes = 4;
    test::misjudge(game, mistakes);
    test::playTidily(game, pieces - game.match().game().tally().pieces);
    if (game.match().isOver())
        qFatal("the game ended after %d pieces", game.match().game().tally().pieces);
    test::put(replayFile, replayText(game.replay()));
    test::put(matchFile, test::sampleMatchOf(1'500'000 * qsizetype(scale)));
    fumen = FumenReplay::of(game.replay()).text;
}

QString openerFumen()
{
    const std::array<FumenPage, 2> pages{{
        {.board = test::boardFrom({"IS........", "ISS....T..", "IJS.ZZTTOO", "IJJJ.ZZTOO"})},
        {.board = test::boardFrom(
             {"JJOO......", "JSOO..L..I", "JSS...LLLI", "XXSTZZLLLI", "XXXTTZZXLI", "XXXTXXXXXX", "XXXX.XXXXX"})},
    }};
    return Fumen::write(pages);
}

} // namespace fangkuai::bench
