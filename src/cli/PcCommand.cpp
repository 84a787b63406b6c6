#include "ai/solver/Odds.h"
#include "ai/solver/SolutionList.h"
#include "cli/Commands.h"
#include "cli/LineInput.h"
#include "cli/PcQuestion.h"
#include "data/formats/Fumen.h"
#include "data/formats/StateJson.h"
#include "game/core/Notation.h"

#include <thread>

namespace fangkuai::cli {
namespace {

using solver::QueueSet;
using solver::SolutionList;

QJsonObject countsOf(const solver::Question& question, const QueueSet& solved)
{
    return {{"solved", question.queues().queuesIn(solved)}, {"total", question.queues().queueCount()}};
}

/// A board of many pieces is nearly always easy, but one that is not could take years. So it gets a short try.
OrFailure<QJsonObject> countQueues(const solver::Question& question)
{
    constexpr int mostPiecesWithoutLimit = 10;
    constexpr std::int64_t mostPositions = 2'000'000;
    const std::optional<QueueSet> solved = question.pieces() <= mostPiecesWithoutLimit
        ? solver::findSolvedStarts(question, std::thread::hardware_concurrency())
        : solver::findSolvedStartsWithin(question, mostPositions);
    if (!solved) {
        return Failure{Commands::tr("this board takes %1 pieces, and one of more than %2 is answered only if it is "
                                    "easy; try fewer queues or fewer empty cells")
                           .arg(question.pieces())
                           .arg(mostPiecesWithoutLimit)};
    }
    return countsOf(question, *solved);
}

QJsonObject solutionJson(const solver::Question& question, const SolutionList::Entry& solution)
{
    QJsonArray pieces;
    for (const solver::Tile& tile : solution.tiling)
        pieces.append(toJson(tile.type, question.onField(tile.cells)));
    const std::array page{FumenPage{.board = question.pictureOf(solution.tiling)}};
    return {{"board", toJson(page.front().board)},
            {"fumen", Fumen::write(page)},
            {"pieces", pieces},
            {"queues", solution.queues},
            {"saves", QString::fromStdString(lettersOf(solution.saved))},
            {"cover", solution.isInCover}};
}

OrFailure<QJsonObject> listSolutions(const solver::Question& question)
{
    constexpr int mostQueuesListed = 1'000'000;
    const solver::QueueTree& queues = question.queues();
    if (queues.queueCount() > mostQueuesListed)
        return Failure{Commands::tr("--solutions takes a pattern of at most %1 queues").arg(mostQueuesListed)};
    const std::optional<SolutionList> list = SolutionList::find(question);
    if (!list) {
        return Failure{Commands::tr("--solutions takes a board of at most %1 pieces, and with this pattern at most %2 "
                                    "ways to fit them in; try fewer empty cells")
                           .arg(SolutionList::mostPieces)
                           .arg(SolutionList::mostTilings(question))};
    }

    QJsonArray solutions;
    for (const SolutionList::Entry& solution : list->entries())
        solutions.append(solutionJson(question, solution));
    QJsonArray failing;
    queues.forEachQueue(queues.all() - list->solvedStarts(), [&](const solver::QueueTree::Queue& queue) {
        failing.append(QString::fromStdString(lettersOf(queue)));
        return true;
    });
    QJsonObject answer = countsOf(question, list->solvedStarts());
    answer["solutions"] = solutions;
    answer["failing"] = failing;
    return answer;
}

} // namespace

ExitStatus Commands::pc(const QStringList& arguments)
{
    QStringList paths = arguments;
    const auto answer = paths.removeAll(u"--solutions") > 0 ? listSolutions : countQueues;
    if (paths.size() > 1) {
        return fail(
            ExitStatus::BadUsage,
            tr("\"%1\" does not fit \"%2 %3\"").arg("pc " + arguments.join(u' '), "pc", "[--solutions] [FILE]"));
    }
    const LineInput input(paths.value(0, LineInput::standardInput));
    return input.answerEachLine([answer](const QByteArray& line) -> OrFailure<QJsonObject> {
        const auto question = PcQuestion::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&question))
            return *failure;
        const auto& [field, rows, pattern] = std::get<PcQuestion>(question);
        return answer({rulesets::modern, field, rows, pattern});
    });
}

} // namespace fangkuai::cli
