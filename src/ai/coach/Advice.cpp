#include "ai/coach/Advice.h"

#include "ai/coach/Features.h"
#include "ai/coach/Repertoire.h"

#include <numeric>
#include <utility>

namespace fangkuai::coach {
namespace {

constexpr int fewestSteps = 4;

/// A beginner cannot follow a long line.
int mostStepsFor(Proficiency proficiency)
{
    return proficiency == Proficiency::Beginner ? fewestSteps : static_cast<int>(Problem::longestQueue);
}

/// Cuts \a variation to the steps that show what it brings, which is \a shown if given.
Advice adviceFrom(Variation variation, Aim aim, const std::optional<PayOff>& shown = {})
{
    if (variation.size() > 1 && variation.back().endsGame && (!shown || shown->step + 1 < std::ssize(variation)))
        variation.pop_back();
    const PayOff best = shown ? *shown : payOffOf(variation, aim);
    const std::size_t length = std::max({fewestSteps, best.step + 1, stepThatMends(variation).value_or(0) + 1});
    variation.resize(std::min(variation.size(), length));
    // A far pay-off owes little to the first move, so the advice speaks of a near one.
    const PayOff told =
        shown || best.step < fewestSteps ? best : payOffOf(std::span(variation).first(fewestSteps), aim);
    return {std::move(variation), told};
}

/// A beginner is told of rows and holes, whatever the game pays for.
Aim aimToSpeakOf(const Problem& problem, Proficiency proficiency)
{
    return proficiency == Proficiency::Beginner && problem.aim() != Aim::Dig ? Aim::Survive : problem.aim();
}

} // namespace

std::vector<Advice::ShapePiece> Advice::finishedShape() const
{
    const bool isOnlyTidy = payOff.kind == PayOff::Kind::NoHoles || payOff.kind == PayOff::Kind::Survives;
    const int last = isOnlyTidy ? std::min(payOff.step, 2) : payOff.step;
    // Each entry is the row of the first board that a row of the current one began as.
    std::vector<int> rows(std::size_t{2} * Board::height);
    std::iota(rows.begin(), rows.end(), 0);
    std::vector<ShapePiece> pieces;
    for (int step = 1; step <= last; ++step) {
        const Board::RowSet full = variation[step - 1].filled().fullRows();
        for (int y = Board::height - 1; y >= 0; --y) {
            if (full[y])
                rows.erase(rows.begin() + y);
        }
        pieces.push_back({variation[step].type(), variation[step].cells()});
        for (Point& cell : pieces.back().cells)
            cell.y = rows[cell.y];
    }
    return pieces;
}

Advice adviceOf(const Problem& problem, std::span<const Plan> plans, Proficiency proficiency)
{
    return adviceFrom(variationOf(problem, plans, mostStepsFor(proficiency), proficiency),
                      aimToSpeakOf(problem, proficiency));
}

std::optional<Explanation> explain(const Problem& problem, std::span<const Plan> played, std::span<const Plan> better,
                                   Proficiency proficiency)
{
    Variation good = variationOf(problem, better, mostStepsFor(proficiency), proficiency);
    // A line that owes its worth to a long perfect clear is shown only as far as a person would see.
    const std::size_t reach = Repertoire::longestPerfectClear(proficiency);
    const std::optional<int> perfect = firstStep(good, [](const VariationStep& step) { return step.clear.perfect; });
    if (perfect && std::cmp_greater_equal(*perfect, reach))
        good.resize(reach);

    const std::optional<Diagnosis> diagnosis =
        diagnose(problem, variationOf(problem, played, std::min(problem.seen, mostStepsFor(proficiency)), proficiency),
                 std::span(good).first(std::min<std::size_t>(good.size(), problem.seen)), proficiency);
    if (!diagnosis)
        return std::nullopt;
    return Explanation{diagnosis->reason, stepOf(problem.turn(), played.front()),
                       adviceFrom(good, aimToSpeakOf(problem, proficiency), diagnosis->shown), diagnosis->evidence};
}

} // namespace fangkuai::coach
