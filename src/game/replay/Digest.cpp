#include "game/replay/Digest.h"

#include "game/core/Notation.h"

namespace fangkuai {
namespace {

/// Whether \a values are 0, 1, 2 and so on.
constexpr bool areConsecutive(auto... values)
{
    std::size_t next = 0;
    return ((indexOf(values) == next++) && ...);
}

} // namespace

// These enums' numbers go into stored hashes, so each enum may only grow at its end.
static_assert(areConsecutive(PieceType::I, PieceType::O, PieceType::T, PieceType::S, PieceType::Z, PieceType::J,
                             PieceType::L));
static_assert(areConsecutive(Cell::Empty, Cell::I, Cell::O, Cell::T, Cell::S, Cell::Z, Cell::J, Cell::L,
                             Cell::Garbage));
static_assert(areConsecutive(Action::Left, Action::Right, Action::Down, Action::Rotate, Action::RotateBack,
                             Action::Flip, Action::Hold, Action::Drop));
static_assert(areConsecutive(KeyChange::Kind::Press, KeyChange::Kind::Release, KeyChange::Kind::Charge));
static_assert(areConsecutive(Retry::Pieces::Same, Retry::Pieces::NewBag));
static_assert(areConsecutive(RuleSet::Base::Classic, RuleSet::Base::Basic, RuleSet::Base::Modern,
                             RuleSet::Base::Console, RuleSet::Base::Master, RuleSet::Base::League,
                             RuleSet::Base::ChainedLeague));
static_assert(areConsecutive(Seat::First, Seat::Second));
static_assert(areConsecutive(Outcome::Undecided, Outcome::Completed, Outcome::Lost, Outcome::Resigned));

Digest::Digest(const Setup& setup, std::chrono::sys_seconds date)
{
    for (const char letter : setup.info().name)
        mix(letter);
    mix(setup.variant().number, setup.level, setup.interval.value_or(Millis::zero()).count(), setup.seed,
        setup.seedChosen, date.time_since_epoch().count());
    for (const Occupant& occupant : setup.seating.occupants)
        add(occupant.handling);

    // What the first replay format lacks is hashed only if it is not the default, so that old hashes stay valid.
    if (setup.revision > 1)
        mix('v', setup.revision);
    if (setup.goal != setup.variant().goal) {
        for (const char letter : spellingOf(setup.goal))
            mix(letter);
    }
    if (setup.start != StartingPosition())
        add(setup.start);
    if (setup.handicap)
        mix('e', setup.handicap->helped, setup.handicap->step);
    if (setup.linked)
        mix('n');
    if (setup.rules != setup.info().rules)
        mix('s', setup.rules.base, setup.rules.hiddenPreviews, setup.rules.barsHold);
    if (setup.speedsUp != setup.info().speedsUp)
        mix('y');
    if (const GarbageFeed& feed = setup.feed; feed != GarbageFeed())
        mix('f', feed.every.count(), feed.rows, feed.share, feed.holeMoves);
    if (const auto& [chain, pieces, rowsSent, time] = setup.momentum; setup.momentum != Momentum())
        mix('m', chain.clearsInARow, chain.rowsInARow, chain.difficultInARow, pieces, rowsSent, time.count());
    for (const PlannedAttack& attack : setup.attacks)
        mix('x', attack.afterPieces, attack.locksToWait, attack.rows, attack.hole);
    if (setup.handicapMoves)
        mix('z');
    if (setup.stage != StageTerms()) {
        mix('j', setup.stage.isEased, setup.stage.pieces);
        for (const char letter : setup.stage.id)
            mix(letter);
        add(SetBoard{setup.stage.goalCells});
    }
}

void Digest::add(const StartingPosition& position)
{
    add(SetBoard{position.board.cells()});
    add(SetQueue{position.queue});
    mix(position.heldPiece ? cellOf(*position.heldPiece) : Cell::Empty);
}

void Digest::add(const Entry& entry)
{
    mix(entry.at.count(), entry.seat);
    if (const Command* command = std::get_if<Command>(&entry.what))
        add(*command);
}

std::uint32_t Digest::with(const Match& match) const
{
    Digest all = *this;
    all.mix(match.now().count(), match.outcome(), match.isRanked());
    for (const Seat seat : match.seats()) {
        all.mix(match.roundsWon(seat));
        all.add(match.game(seat));
    }
    return static_cast<std::uint32_t>(all.value_);
}

void Digest::add(const Handling& handling)
{
    mix(handling.das.count(), handling.arr.count(), handling.softDrop, handling.dropGuard);
    if (!handling.hasOnlyBasicOptions())
        mix(handling.dasCut.count(), handling.fallsBeforeSliding);
}

void Digest::add(const Command& command)
{
    std::visit(Overloaded{
                   [this](KeyChange key) { mix('k', key.kind, key.action); },
                   [this](const Handling& handling) { add(handling); },
                   [this](Unrank) { mix('u'); },
                   [this](TakeOver) { mix('w'); },
                   [this](Resign) { mix('r'); },
                   [this](Receive arrival) { mix('a', arrival.round, arrival.rows); },
                   [this](Unlink) { mix('o'); },
                   [this](const SetBoard& edit) {
                       mix('b');
                       // The detour through Board drops empty rows on top, which a file does not keep.
                       for (const Cell cell : Board(edit.cells).cells())
                           mix(cell);
                   },
                   [this](const SetQueue& edit) {
                       mix('q');
                       for (const PieceType type : edit.pieces)
                           mix(type);
                   },
                   [this](SetLevel edit) { mix('l', edit.level); },
                   [this](SetHold edit) { mix('h', edit.piece ? cellOf(*edit.piece) : Cell::Empty); },
                   [this](const SetPosition& edit) {
                       mix('p');
                       add(edit.position());
                   },
                   [this](Retry retry) { mix('t', retry.pieces); },
                   [this](SendGarbage) { mix('g'); },
               },
               command);
}

void Digest::add(const Game& game)
{
    const Tally& tally = game.tally();
    mix(tally.score, tally.lines, tally.pieces, tally.attack, game.level(), game.garbage().waitingRows());
    for (int y = game.board().stackHeight() - 1; y >= 0; --y)
        mix(game.board().rowMask(y));
    if (const auto& piece = game.piece()) {
        for (const Point p : game.rules().cells(*piece))
            mix(p.x, p.y);
    }
    const auto held = game.heldPiece();
    mix(held ? cellOf(*held) : Cell::Empty);
    for (const Dealt dealt : game.previews())
        mix(dealt.type, dealt.rotation);
}

} // namespace fangkuai
