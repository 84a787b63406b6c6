#include "bench/replay/DenseReplay.h"

namespace fangkuai::test {
namespace {

void tap(Playthrough& game, Action action, KeyChange::Kind kind = KeyChange::Kind::Press)
{
    game.apply(Seat::First, KeyChange{kind, action});
    game.apply(Seat::First, KeyChange{KeyChange::Kind::Release, action});
}

void emptyBoard(Playthrough& game)
{
    game.apply(Seat::First, SetBoard{});
}

void fillBoard(Playthrough& game)
{
    game.apply(Seat::First, SetBoard{std::vector(std::size_t{Board::width} * Board::height, Cell::Garbage)});
}

template <std::size_t Length>
void setQueue(Playthrough& game)
{
    game.apply(Seat::First, SetQueue{std::vector(Length, PieceType::I)});
}

void emptyHold(Playthrough& game)
{
    game.apply(Seat::First, SetHold{});
}

void pressKey(Playthrough& game)
{
    tap(game, Action::Flip);
}

/// This step causes the most events for each line of text.
void slideFromWallToWall(Playthrough& game)
{
    if (const Handling instant{.arr = Millis::zero()}; game.match().game().handling() != instant)
        game.apply(Seat::First, instant);
    tap(game, Action::Left, KeyChange::Kind::Charge);
    tap(game, Action::Right, KeyChange::Kind::Charge);
}

void checkAMomentLater(Playthrough& game)
{
    game.advanceTo(game.now() + Millis(1));
    game.mark();
}

void lockPiece(Playthrough& game)
{
    if (game.match().game().isOver())
        emptyBoard(game);
    tap(game, Action::Drop);
}

} // namespace

QByteArray DenseReplay::text(qsizetype size) const
{
    Playthrough game(Setup::of(GameKind::Practice));
    game.advanceTo(Millis(1));
    QByteArray lines = replayHeader(game.replay());
    for (std::size_t entry = 0; lines.size() < size; ++entry) {
        if (entry == game.replay().log.size())
            step(game);
        game.takeEvents();
        lines += replayLogText(game.replay(), entry, entry + 1);
    }
    return lines.first(lines.lastIndexOf('\n', size - 1) + 1);
}

std::span<const DenseReplay> denseReplays()
{
    static constexpr std::array all{
        DenseReplay{"empty boards", emptyBoard},  DenseReplay{"full boards", fillBoard},
        DenseReplay{"short queues", setQueue<1>}, DenseReplay{"long queues", setQueue<SetQueue::longest>},
        DenseReplay{"key presses", pressKey},     DenseReplay{"slides", slideFromWallToWall},
        DenseReplay{"checks", checkAMomentLater}, DenseReplay{"locks", lockPiece},
        DenseReplay{"empty holds", emptyHold},
    };
    return all;
}

} // namespace fangkuai::test
