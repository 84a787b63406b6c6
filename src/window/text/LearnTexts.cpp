#include "window/text/LearnTexts.h"

#include "data/profile/LearningProgress.h"
#include "game/core/Notation.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

QString LearnTexts::goal(const exercises::Attempt& attempt)
{
    const std::vector open = attempt.openOutlines();
    const bool onlySpinIsLeft = open.size() == 1 && open.front().spin != Spin::None;
    const QString words = onlySpinIsLeft ? tr("Spin the T into its outline") : task(attempt.taskAtHand());
    if (attempt.offersBailOut())
        return tr("Make the perfect clear, or bail out");
    return attempt.exercise().asksFinesse ? tr("%1, with the fewest keys").arg(words) : words;
}

QString LearnTexts::task(const exercises::Task& task)
{
    using namespace exercises::tasks;
    const auto feat = [](Feat wanted) {
        if (wanted.spin == Spin::Full && wanted.rows > 0)
            return tr("Turn the T in, and clear %n row(s)", nullptr, wanted.rows);
        return wanted.spin == Spin::None ? tr("Clear %n row(s) with one piece", nullptr, wanted.rows)
                                         : tr("Make a %1").arg(PlayTexts::clear(wanted.rows, wanted.spin));
    };
    const auto stack = [](const Stack& wanted) {
        const QString words =
            tr("Stack %n piece(s) with no hole, at most %1 high", nullptr, wanted.pieces).arg(wanted.height);
        return wanted.well ? tr("%1, and keep the well open").arg(words) : words;
    };
    return std::visit(Overloaded{
                          [](ClearLines wanted) { return tr("Clear %n row(s)", nullptr, wanted.lines); },
                          [](Dig) { return tr("Clear every grey row"); },
                          [](PerfectClear) { return tr("Leave the board empty"); },
                          // The words must not give the answer away.
                          [](BailOut) { return tr("Leave the board empty"); },
                          feat,
                          [](Combo wanted) { return tr("Clear with %n piece(s) in a row", nullptr, wanted.clears); },
                          [](BackToBack) { return tr("Make a back-to-back"); },
                          stack,
                          [](const Build& wanted) {
                              return wanted.outlines.size() == 1 ? tr("Fill the outline") : tr("Fill the outlines");
                          },
                      },
                      task);
}

QString LearnTexts::failure(const exercises::Attempt& attempt)
{
    const exercises::Fault cause = attempt.fault().value();
    if (attempt.played().empty())
        return fault(cause);
    const Placement& last = attempt.played().back();
    if (cause == exercises::Fault::ExtraKeys)
        return PlayTexts::shorterInput(shortestKeys(modernRules(), last.piece));

    const auto* feat = std::get_if<exercises::tasks::Feat>(&attempt.taskAtHand());
    const bool missedSpin = feat != nullptr && feat->spin != Spin::None && last.piece.type == PieceType::T
        && attempt.progress().piecesPlaced > 0;
    if (!missedSpin)
        return fault(cause);
    return last.spin == Spin::None ? tr("That was no T-spin: the T must be turned into the slot, as its last move.")
                                   : tr("That was a spin, but not a %1.").arg(PlayTexts::clear(feat->rows, feat->spin));
}

QString LearnTexts::fault(exercises::Fault fault)
{
    using enum exercises::Fault;
    switch (fault) {
    case Hole:
        return tr("That leaves a hole.");
    case TooHigh:
        return tr("That is too high.");
    case WellBlocked:
        return tr("That blocks the well.");
    case OffOutline:
        return tr("That is not in its outline.");
    case TooSoon:
        return tr("Too soon: its rows were not ready.");
    case NoSpin:
        return tr("That is the place, but not the T-spin.");
    case MissedBailOut:
        return tr("These pieces had no perfect clear. Bail out.");
    case NeedlessBailOut:
        return tr("These pieces do have a perfect clear.");
    case OutOfTime:
        return tr("Time is up.");
    case ExtraKeys:
        return tr("That took more keys than it needs.");
    case OutOfPieces:
        return tr("The pieces have run out.");
    case NoRoom:
        return tr("No room is left.");
    case DeadEnd:
        return tr("After that move it cannot be done.");
    }
    return {};
}

QString LearnTexts::idea(Field field, const Placement& placement)
{
    const QChar letter = QLatin1Char(letterOf(placement.piece.type));
    const Cells cells = modernRules().cells(placement.piece);
    const bool isUnderRoof = std::ranges::any_of(cells, [&](Point cell) { return field[cell.x] >> cell.y != 0; });
    const int rows = countBits(field.lock(modernRules(), placement.piece));
    if (placement.spin != Spin::None)
        return tr("Play the T now: let it fall, then turn it.");
    if (isUnderRoof)
        return tr("Play the %1 now. It goes in under a roof.").arg(letter);
    if (rows > 0)
        return tr("Play the %1 now. It clears %n row(s).", nullptr, rows).arg(letter);
    const bool isUpright = highestRow(cells) - lowestRow(cells) > 1;
    if (placement.piece.type == PieceType::O)
        return tr("Play the O now.");
    return (isUpright ? tr("Play the %1 now, standing up.") : tr("Play the %1 now, lying flat.")).arg(letter);
}

QString LearnTexts::keys(std::span<const KeyUse> keys, const Rules& rules)
{
    QStringList steps;
    for (auto run = keys.begin(); run != keys.end();) {
        const auto end = std::find_if(run, keys.end(), [&](KeyUse each) { return each != *run; });
        const QString times = end - run > 1 ? QStringLiteral(" ×%1").arg(end - run) : QString();
        steps.append(PlayTexts::unbreakable(key(*run, rules) + times));
        run = end;
    }
    return steps.join(" → ");
}

QString LearnTexts::key(KeyUse key, const Rules& rules)
{
    if (!key.isHeld)
        return PlayTexts::control(controlOf(key.action), rules);
    // In frames, Down would lock the piece, and a side may be kept pressed against the stack.
    if (rules.frames() != nullptr)
        return key.action == Action::Down ? tr("Wait for the gap") : PlayTexts::keysToHold(KeySet(key.action), rules);
    if (key.action == Action::Down)
        return tr("Fall until it lands");
    return PlayTexts::finesseKey(key);
}

QString LearnTexts::name(exercises::PuzzleKind kind)
{
    return std::array{PlayTexts::perfectClear(), tr("T-spin"), tr("Digging")}[indexOf(kind)];
}

QString LearnTexts::description(exercises::PuzzleKind kind)
{
    return std::array{tr("Fit the pieces so that nothing is left."), tr("Build the slot, then turn the T into it."),
                      tr("Get down through the grey rows.")}[indexOf(kind)];
}

QString LearnTexts::race()
{
    return tr("Race of the day");
}

QString LearnTexts::rating(int points)
{
    return tr("Rating %1").arg(numberText(points));
}

std::optional<QString> LearnTexts::rating(const LearningProgress& learning)
{
    int sum = 0;
    int kinds = 0;
    for (const exercises::Rating& each : learning.ratings) {
        sum += each.tried > 0 ? each.points : 0;
        kinds += each.tried > 0 ? 1 : 0;
    }
    return kinds > 0 ? std::optional(rating(sum / kinds)) : std::nullopt;
}

QString LearnTexts::doneOf(qsizetype done, qsizetype all)
{
    return tr("%1 of %2 done").arg(done).arg(all);
}

} // namespace fangkuai
