#include "window/text/CoachTexts.h"

#include "ai/coach/Features.h"
#include "game/core/Notation.h"
#include "window/text/LearnTexts.h"

namespace fangkuai {
namespace {

QString pieceLetter(PieceType type)
{
    return QChar::fromLatin1(letterOf(type));
}

} // namespace

CoachTexts::ReasonWords CoachTexts::wordsFor(coach::Reason reason)
{
    using enum coach::Reason;
    switch (reason) {
    case TopsOut:
        return {tr("Runs out of room"), "stay-low",
                tr("Work on getting out of trouble: near the top, keep the middle free.")};
    case MissesPerfectClear:
        return {tr("Misses a perfect clear"), "first-perfect-clear",
                tr("Work on perfect clears: when the stack is low, see if the next pieces empty it.")};
    case WastesTSpin:
        return {tr("Wastes the T"), "first-t-spin", tr("Work on T-spins: save the T for a slot.")};
    case SpoilsTSpin:
        return {tr("Spoils a T-spin slot"), "first-t-spin", tr("Work on T-spins: keep a slot open until the T comes.")};
    case MissesTSpin:
        return {tr("Misses a T-spin"), "build-the-roof", tr("Work on T-spins: build a slot when a T is on its way.")};
    case BlocksWell:
        return {tr("Blocks the well"), "keep-the-well", tr("Work on keeping one column open for the I.")};
    case CoversHole:
        return {tr("Leaves a hole"), "no-holes",
                tr("Work on leaving no holes: match each piece to the shape under it.")};
    case BuriesHole:
        return {tr("Buries a hole deeper"), "mind-the-next-gap",
                tr("Work on digging: keep pieces off the hole that you need next.")};
    case BreaksBackToBack:
        return {tr("Ends a back-to-back run"), "keep-the-chain",
                tr("Work on back-to-back: follow a quad or a T-spin with another.")};
    case MissesQuad:
        return {tr("Misses a quad"), "save-the-long-piece",
                tr("Work on quads: fill nine columns, and save the I for the tenth.")};
    case MissesClear:
        return {tr("Misses a clear"), "a-row-a-piece", tr("Work on clearing rows when you can.")};
    case SlowsDigging:
        return {tr("Slows the digging"), "a-row-a-piece",
                tr("Work on digging: leave the next pieces a way into the next hole.")};
    case BurnsRows:
        return {tr("Clears too early"), "fill-then-quad",
                tr("Work on patience: let rows build up, and clear four at once.")};
    case LeavesDeepGap:
        return {tr("Leaves a deep gap"), "one-well-only", tr("Work on filling gaps before only an I fits them.")};
    case StacksTooHigh:
        return {tr("Stacks too high"), "stay-low", tr("Work on staying low: fill the low places first.")};
    case RoughensSurface:
        return {tr("Makes the top uneven"), "steps-for-s-and-z",
                tr("Work on keeping the top flat, with a step or two for S and Z.")};
    case MisfitsNextPieces:
        return {tr("Gets in a later piece's way"), "look-ahead",
                tr("Work on looking ahead: leave a place for the next piece.")};
    case IgnoresGarbage:
        return {tr("Lets grey rows rise"), "stay-low",
                tr("Work on defence: when grey rows wait and the stack is high, cancel them first.")};
    }
    return {};
}

QString CoachTexts::severity(coach::Severity severity)
{
    return std::array{tr("Inaccuracy"), tr("Mistake"), tr("Blunder")}[indexOf(severity)];
}

QString CoachTexts::name(coach::Reason reason, bool isSlip)
{
    return isSlip ? tr("Slip of the finger") : wordsFor(reason).name;
}

QString CoachTexts::fault(const coach::Explanation& explanation)
{
    return explanation.isSlip ? joined(tr("One key went wrong, it seems."), harm(explanation)) : harm(explanation);
}

QString CoachTexts::harm(const coach::Explanation& explanation)
{
    using enum coach::Reason;
    const QString piece = pieceLetter(explanation.played.type());
    const coach::Evidence& evidence = explanation.evidence;
    const QString column = QString::number(evidence.column + 1);
    const int n = evidence.count;
    switch (explanation.reason) {
    case TopsOut:
        return (evidence.later == 0 ? tr("This %1 ends the game.")
                                    : tr("After this %1, the coach finds no room for the pieces in sight."))
            .arg(piece);
    case MissesPerfectClear:
    case WastesTSpin:
    case MissesTSpin:
    case MissesQuad:
        return missed(explanation);
    case SpoilsTSpin:
        return tr("This %1 spoils the slot at column %2, which was ready for %3.").arg(piece, column, tSpinName(n));
    case BlocksWell:
        return tr("This %1 shuts column %2, the only gap in %n row(s).", nullptr, n).arg(piece, column);
    case CoversHole:
        return tr("This %1 covers %n empty cell(s). A row with a hole cannot be cleared.", nullptr, n).arg(piece);
    case BuriesHole:
        return tr("This %1 lies over the hole in column %2, so there is more to clear before you reach it.")
            .arg(piece, column);
    case BreaksBackToBack:
        return tr("This %1 clears %n plain row(s), so the next quad or T-spin loses its back-to-back bonus.", nullptr,
                  n)
            .arg(piece);
    case MissesClear:
        return (explanation.played.clear.rows == 0
                    ? tr("This %1 clears nothing, when %n row(s) could go.", nullptr, n)
                    : tr("This %1 clears less than the %n row(s) that could go.", nullptr, n))
            .arg(piece);
    case SlowsDigging:
        return tr("This %1 slows the next pieces down: even the coach then clears %n grey row(s) fewer.", nullptr, n)
            .arg(piece);
    case BurnsRows:
        return tr("This %1 clears only %n row(s). Rows are worth far more four at a time.", nullptr, n).arg(piece);
    case LeavesDeepGap:
        return tr("This %1 leaves a gap %2 deep in column %3, which only an I can fill.")
            .arg(piece, QString::number(n), column);
    case StacksTooHigh:
        return tr("This %1 raises the stack to row %2 of %3.")
            .arg(piece)
            .arg(n)
            .arg(explanation.played.rules->visibleRows);
    case RoughensSurface:
        return tr("This %1 makes the top more uneven, so pieces are harder to fit.").arg(piece);
    case MisfitsNextPieces:
        if (evidence.later == 0)
            return tr("After this %1, the %2 cannot be dropped anywhere without a hole.")
                .arg(piece, pieceLetter(evidence.piece));
        return tr("After this %1, even the coach leaves a hole with the %2, %3.")
            .arg(piece, pieceLetter(evidence.piece), later(evidence.later));
    case IgnoresGarbage:
        return tr("%n grey row(s) were waiting, and this %1 cancels none of them.", nullptr, n).arg(piece);
    }
    return {};
}

QString CoachTexts::missed(const coach::Explanation& explanation)
{
    const QString piece = pieceLetter(explanation.played.type());
    const auto& [variation, payOff] = explanation.advice;
    if (explanation.reason == coach::Reason::WastesTSpin) {
        return (payOff.step == 0 ? tr("This T is used up, when it could make %1.")
                                 : tr("This T is used up, when it could be kept for %1."))
            .arg(clearName(variation[payOff.step]));
    }
    return (payOff.step == 0 ? tr("This %1 passes up %2.") : tr("This %1 passes up %2 that was within reach."))
        .arg(piece, clearName(variation[payOff.step]));
}

QString CoachTexts::advice(const coach::Advice& advice, const std::optional<coach::VariationStep>& played)
{
    const coach::VariationStep& first = advice.variation.front();
    const QString text = joined(joined(move(first), payOff(advice)), holeCost(advice));
    return played && played->plan.useHold && !first.plan.useHold ? joined(tr("Do not use Hold here."), text) : text;
}

QString CoachTexts::step(const coach::VariationStep& step)
{
    QString result;
    if (step.isFeat())
        result = tr("That makes %1.").arg(clearName(step));
    else if (step.clear.rows > 0)
        result = tr("That clears %n row(s).", nullptr, step.clear.rows);
    const QString text = joined(move(step), result);
    return step.keys.empty() ? text : text + '\n' + keys(step);
}

QString CoachTexts::keys(const coach::VariationStep& step)
{
    return step.keys.empty() ? QString() : LearnTexts::keys(step.keys, *step.rules);
}

QString CoachTexts::move(const coach::VariationStep& step)
{
    const Cells cells = step.cells();
    QString text;
    if (step.plan.placement.spin != Spin::None)
        text = tr("Spin the %1 into the slot %2.");
    else if (step.board.roofs(cells))
        text = tr("Tuck the %1 under the overhang %2.");
    else if (step.type() == PieceType::O)
        text = tr("Put the %1 %2.");
    else
        text = highestRow(cells) - lowestRow(cells) > 1 ? tr("Stand the %1 up %2.") : tr("Lay the %1 flat %2.");
    text = text.arg(pieceLetter(step.type()), place(cells));
    if (step.plan.useHold && step.heldPiece)
        return joined(tr("Put the %1 on hold.").arg(pieceLetter(*step.heldPiece)), text);
    return text;
}

QString CoachTexts::payOff(const coach::Advice& advice)
{
    using enum coach::PayOff::Kind;
    const auto [kind, step, n] = advice.payOff;
    const QString cleared = clearName(advice.variation[step]);
    switch (kind) {
    case Clear:
        return step == 0 ? tr("That makes %1.").arg(cleared) : tr("That leads to %1 %2.").arg(cleared, later(step));
    case SetsUp:
        return tr("That sets up %1 %2.").arg(cleared, later(step));
    case Roofs:
        return tr("The overhang is on purpose: it sets up %1 %2.").arg(cleared, later(step));
    case SlotReady:
        return tr("That has a slot ready for %1 %2.").arg(tSpinName(n), later(step));
    case QuadReady:
        return tr("That gets four rows ready for an I %1.").arg(later(step));
    case Digs:
        return tr("That clears %n grey row(s) %1.", nullptr, n).arg(within(step));
    case Mends: {
        const auto before = std::ssize(coach::holesIn(advice.variation.front().board));
        return before == n
            ? tr("That mends every hole %1.").arg(later(step))
            : tr("That brings the holes down from %1 to %2, %3.").arg(before).arg(before - n).arg(later(step));
    }
    case Opens:
        return tr("That opens the hole %1.").arg(later(step));
    case Cancels:
        return tr("That cancels %n of the waiting rows.", nullptr, n);
    case CleanRows:
        return tr("That makes no hole, and clears %n row(s) %1.", nullptr, n).arg(within(step));
    case NoHoles:
        return step == 0 ? tr("That makes no hole.")
                         : tr("It and the next %n piece(s) all fit without a hole.", nullptr, step);
    case Rows:
        return tr("That clears %n row(s) %1.", nullptr, n).arg(within(step));
    case Survives:
        break;
    }
    return step == 0 ? QString() : tr("That leaves room for the next %n piece(s).", nullptr, step);
}

QString CoachTexts::holeCost(const coach::Advice& advice)
{
    using enum coach::PayOff::Kind;
    const auto& [variation, payOff] = advice;
    const int holes = static_cast<int>(coach::holesMadeBy(variation.front()).size());
    if (holes == 0 || payOff.kind == Roofs || payOff.kind == Mends || variation[payOff.step].clear.perfect)
        return {};
    if (payOff.kind == SlotReady) {
        const coach::VariationStep& ready = variation[payOff.step];
        const Piece t = coach::slotIn(*ready.rules, ready.after()).value().piece;
        if (coach::roleIn(std::span(variation).first(payOff.step + 1), t) == coach::SpinRole::Roof)
            return tr("The overhang is its roof.");
    }
    if (const std::optional<int> step = coach::stepThatMends(variation))
        return tr("The %n hole(s) under it are mended %1.", nullptr, holes).arg(later(*step));
    return tr("The price is %n hole(s) under it.", nullptr, holes);
}

QString CoachTexts::place(const Cells& cells)
{
    const int left = cells.front().x;
    const int right = cells.back().x;
    if (left == 0)
        return tr("at the left wall");
    if (right == Board::width - 1)
        return tr("at the right wall");
    return left == right ? tr("in column %1").arg(left + 1) : tr("in columns %1 to %2").arg(left + 1).arg(right + 1);
}

QString CoachTexts::clearName(const coach::VariationStep& step)
{
    const Clear& clear = step.clear;
    if (clear.perfect)
        return tr("a perfect clear");
    if (clear.spin == Spin::None)
        return tr("a quad");
    if (step.type() != PieceType::T)
        return tr("a spin with the %1").arg(pieceLetter(step.type()));
    return clear.spin == Spin::Mini ? tr("a T-spin mini") : tSpinName(clear.rows);
}

QString CoachTexts::tSpinName(int rows)
{
    return rows <= 1 ? tr("a T-spin single") : (rows == 2 ? tr("a T-spin double") : tr("a T-spin triple"));
}

QString CoachTexts::later(int pieces)
{
    return std::array{
        tr("at once"),           tr("one piece later"),   tr("two pieces later"), tr("three pieces later"),
        tr("four pieces later"), tr("five pieces later"), tr("six pieces later")}
        .at(pieces);
}

QString CoachTexts::within(int step)
{
    return step == 0 ? later(0) : tr("within %n piece(s)", nullptr, step + 1);
}

QString CoachTexts::joined(const QString& first, const QString& second)
{
    //: Two sentences.
    return second.isEmpty() ? first : tr("%1 %2").arg(first, second);
}

} // namespace fangkuai
