#include "ai/solver/Asking.h"

#include "game/core/Notation.h"

namespace fangkuai::test {

solver::Pattern patternOf(std::string_view text)
{
    return std::get<solver::Pattern>(solver::Pattern::parse(text));
}

int countSolved(const solver::Question& question, unsigned threads)
{
    return question.queues().queuesIn(solver::findSolvedStarts(question, threads).value());
}

std::vector<std::string> queuesIn(const solver::QueueTree& tree, const solver::QueueSet& set)
{
    std::vector<std::string> queues;
    tree.forEachQueue(set, [&](const solver::QueueTree::Queue& queue) {
        queues.push_back(lettersOf(queue));
        return true;
    });
    return queues;
}

} // namespace fangkuai::test
