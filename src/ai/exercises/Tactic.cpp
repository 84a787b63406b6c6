#include "ai/exercises/Tactic.h"

#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

constexpr auto tacticNames = std::to_array<std::string_view>({"spin", "tuck", "last-piece", "split", "uncover", "park",
                                                              "double", "skim-for-spin", "triple", "save-for-last",
                                                              "overhang", "slot", "spare", "skim", "combo", "tiling"});
static_assert(tacticNames.size() == tacticCount);

/// Whether \a cells can get out of the stack by moving sideways and up, which is the way in played backward.
bool slidesOut(const Field& field, const Cells& cells)
{
    const auto fitsAt = [&](Point shift) {
        return std::ranges::all_of(
            cells, [&](Point cell) { return Board::contains(cell + shift) && !field.isFilled(cell + shift); });
    };
    std::vector<Point> shifts{{}};
    for (std::size_t index = 0; index < shifts.size(); ++index) {
        const Point shift = shifts[index];
        if (lowestRow(cells) + shift.y >= field.stackHeight())
            return true;
        for (const Point next : {shift + Point{-1, 0}, shift + Point{1, 0}, shift + Point{0, 1}}) {
            if (fitsAt(next) && std::ranges::count(shifts, next) == 0)
                shifts.push_back(next);
        }
    }
    return false;
}

/// Returns the rows that are not grey and that cover the hole of a grey one.
Column lidsOn(const Field& field, Column greyRows)
{
    Column lids = 0;
    for (int x = 0; x < Field::width; ++x)
        lids |= (~field[x] & greyRows) != 0 ? field[x] & ~greyRows : 0;
    return lids;
}

bool isTSpin(const Task& task)
{
    const auto* feat = std::get_if<tasks::Feat>(&task);
    return feat != nullptr && feat->spin == Spin::Full;
}

/// Returns the first move of \a solution that puts a roof on the place of its last, if that has none on \a field.
std::optional<PieceType> rooferIn(Field field, const Solution& solution)
{
    const Placement slot{solution.back().piece};
    for (auto move = solution.begin(); move + 1 != solution.end() && isPlainDrop(field, slot); ++move) {
        field.lock(modernRules(), move->piece);
        if (!isPlainDrop(field, slot))
            return move->piece.type;
    }
    return std::nullopt;
}

/// Returns the ideas that lie in how \a solution uses the hold.
std::vector<Idea> ideasOfHolding(solver::Supply supply, const Solution& solution)
{
    constexpr std::size_t longWait = 2;
    const PieceType last = solution.back().piece.type;
    bool isSaved = solution.size() > longWait && !supply.needsHold(last) && solution.front().piece.type != last;
    for (const Placement& move : std::span(solution).first(solution.size() - 1)) {
        supply = supply.after(move.piece.type).value();
        isSaved = isSaved && supply.held == last;
    }
    std::vector<Idea> ideas;
    if (isSaved && supply.needsHold(last))
        ideas.push_back({Tactic::SaveForLast, last});
    if (const solver::Supply left = supply.after(last).value(); left.size() == 1)
        ideas.push_back({Tactic::Spare, left.held ? *left.held : left.queue.front()});
    return ideas;
}

/// Returns the idea that a solution has by virtue of its task, when nothing more is to be said of it.
Idea plainIdea(const Task& task, const Field& field, const Solution& solution)
{
    const PieceType last = solution.back().piece.type;
    if (solution.size() == 1)
        return {Tactic::LastPiece, last};
    if (!isTSpin(task))
        return {std::holds_alternative<tasks::Dig>(task) ? Tactic::Combo : Tactic::Tiling, last};
    if (std::get<tasks::Feat>(task).rows == 3)
        return {Tactic::Triple, last};
    const std::optional<PieceType> roofer = rooferIn(field, solution);
    return roofer ? Idea{Tactic::Overhang, *roofer} : Idea{Tactic::Slot, last};
}

} // namespace

std::string_view nameOf(Tactic tactic)
{
    return tacticNames[indexOf(tactic)];
}

bool isCaseOf(Tactic tactic, const Task& task, const TaskProgress& from, const Placement& move)
{
    const Cells cells = modernRules().cells(move.piece);
    Field after = from.field;
    const Column cleared = after.lock(cells);
    const bool isDig = std::holds_alternative<tasks::Dig>(task);
    const bool isPerfectClear = std::holds_alternative<tasks::PerfectClear>(task);
    const bool isTheSpin =
        isTSpin(task) && move.spin == Spin::Full && countBits(cleared) == std::get<tasks::Feat>(task).rows;
    const bool goesUnder = !isTheSpin && !isPlainDrop(from.field, {move.piece});
    switch (tactic) {
    case Tactic::Spin:
        return goesUnder && !slidesOut(from.field, cells);
    case Tactic::Tuck:
        return goesUnder && slidesOut(from.field, cells);
    case Tactic::Split:
        return isPerfectClear && from.straddlesClear(cells);
    case Tactic::Uncover:
        return isDig && (cleared & lidsOn(from.field, from.greyRows)) != 0;
    case Tactic::Park:
        return isDig && (cleared & from.greyRows) == 0;
    case Tactic::Double:
        return isDig && countBits(cleared & from.greyRows) > 1;
    case Tactic::SkimForSpin:
        return isTSpin(task) && cleared != 0 && !isTheSpin;
    case Tactic::Skim:
        return isPerfectClear && cleared != 0 && after.stackHeight() > 0;
    default:
        return false;
    }
}

std::optional<Idea> ideaOf(std::span<const Task> tasks, TaskProgress from, const solver::Supply& supply,
                           const Solution& solution)
{
    if (solution.empty() || from.task + 1 != tasks.size())
        return std::nullopt;
    const Task& task = tasks.back();
    if (!isTSpin(task) && !std::holds_alternative<tasks::Dig>(task)
        && !std::holds_alternative<tasks::PerfectClear>(task))
        return std::nullopt;

    std::vector<Idea> ideas = ideasOfHolding(supply, solution);
    ideas.push_back(plainIdea(task, from.field, solution));
    from.rowsCleared = 0; // A row that has already gone splits nothing that the player must foresee.
    for (const Placement& move : solution) {
        for (std::size_t index = 0; index < tacticCount; ++index) {
            if (const auto tactic = static_cast<Tactic>(index); isCaseOf(tactic, task, from, move))
                ideas.push_back({tactic, move.piece.type});
        }
        from = from.after(tasks, move);
    }
    return std::ranges::min(ideas, {}, &Idea::tactic);
}

} // namespace fangkuai::exercises
