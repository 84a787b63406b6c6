#include "window/viewer/ReferenceRace.h"

#include <algorithm>

namespace fangkuai {

std::optional<ReferenceRace> ReferenceRace::of(const Setup& setup, const coach::Tempo& tempo, const HighScores& scores)
{
    if (setup.goal != setup.variant().goal)
        return std::nullopt;
    ReferenceRace reference;
    for (const Result& result : scores.top(Table::of(setup))) {
        reference.ends = result.splits;
        if (reference.ends.isEmpty() || reference.ends.back() < result.time)
            reference.ends.append(result.time);
        // A replay does not carry the id of its result, but no two races agree in all of this.
        const bool isSame = result.pieces == std::ssize(tempo.spans)
            && std::ranges::equal(std::as_const(reference.ends), tempo.splits, {}, {}, &coach::Tempo::Split::end);
        if (!isSame)
            return reference;
        reference.isRunnerUp = true;
    }
    return std::nullopt;
}

} // namespace fangkuai
