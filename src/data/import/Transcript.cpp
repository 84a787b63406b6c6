#include "data/import/Transcript.h"

#include <algorithm>

namespace fangkuai {
namespace {

bool isStillToCome(const Transcript::GarbageRun& run, int piecesLocked)
{
    return !run.goneAfter || *run.goneAfter > piecesLocked;
}

std::vector<PlannedAttack> attacksAfter(int piecesLocked, std::span<const Transcript::GarbageRun> garbage)
{
    std::vector<PlannedAttack> attacks;
    for (const Transcript::GarbageRun& run : garbage) {
        const int arrival = std::max(run.arrivedAfter, piecesLocked);
        const PlannedAttack attack{arrival - piecesLocked, std::max(run.readyAfter - arrival, 0),
                                   std::min(run.rows, PlannedAttack::rowsRange.most), run.hole};
        if (isStillToCome(run, piecesLocked) && attack.isValid() && attacks.size() < Setup::mostPlanned)
            attacks.push_back(attack);
    }
    return attacks;
}

} // namespace

const Transcript::Still& Transcript::stillAt(Millis time) const
{
    return *std::prev(std::ranges::upper_bound(stills.begin() + 1, stills.end(), time, {}, &Still::at));
}

std::size_t Transcript::turnAt(Millis time) const
{
    return std::ranges::upper_bound(turns.begin(), turns.end() - 1, time, {}, &coach::RecordedTurn::lockedAt)
        - turns.begin();
}

Lock Transcript::lockOf(std::size_t turn) const
{
    const coach::RecordedTurn& played = turns[turn];
    const Piece& piece = played.played.placement.piece;
    Board board = played.problem.board;
    board.place(standard.rules().cells(piece), piece.type);
    return {.piece = piece,
            .fullRows = board.fullRows(),
            .clear = played.clear,
            .attack = played.attack,
            .surge = contexts[turn].surge};
}

Setup Transcript::setupFrom(std::size_t turn) const
{
    const coach::Problem& problem = turns[turn].problem;
    const TurnContext& context = contexts[turn];
    const auto known = std::span(dealt).first(context.dealtEnd.value_or(dealt.size())).subspan(context.firstDealt);
    const auto coming = known.first(std::min(known.size(), Setup::mostPlanned));

    Setup setup = Setup::of(GameKind::Practice);
    setup.rules = standard.ruleSet().whole();
    setup.start = {problem.board, {coming.begin(), coming.end()}, problem.heldPiece};
    setup.start.board.removeFullRows();
    setup.momentum = context.momentum.isValid() ? context.momentum : Momentum();
    setup.attacks = attacksAfter(static_cast<int>(turn), garbage);
    return setup;
}

std::optional<Transcript::TurningPoint> Transcript::turningPoint() const
{
    if (ending != Ending::Lost || turns.empty())
        return std::nullopt;
    TurningPoint point{turns.size() - 1};
    while (point.turn > 0 && !turns[point.turn].problem.isSafe())
        --point.turn;
    point.piecesLeft = static_cast<int>(turns.size() - point.turn);
    for (const GarbageRun& run : garbage)
        point.garbage += isStillToCome(run, static_cast<int>(point.turn)) ? run.rows : 0;
    return point;
}

} // namespace fangkuai
