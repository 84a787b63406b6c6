#include "data/import/TranscriptWriter.h"

#include <algorithm>

namespace fangkuai {

void TranscriptWriter::deal(std::span<const PieceType> pieces)
{
    transcript_.dealt.insert(transcript_.dealt.end(), pieces.begin(), pieces.end());
}

void TranscriptWriter::show(const Board& board, Transcript::Still still)
{
    std::vector<Board>& boards = transcript_.boards;
    if (boards.empty() || boards.back() != board)
        boards.push_back(board);
    still.board = static_cast<int>(boards.size()) - 1;
    still.pieces = static_cast<int>(transcript_.turns.size());
    still.lines = lines_;
    still.attack = attack_;

    std::vector<Transcript::Still>& stills = transcript_.stills;
    if (!stills.empty() && stills.back().at == still.at) {
        stills.back() = still;
        return;
    }
    Transcript::Still unchanged = stills.empty() ? Transcript::Still() : stills.back();
    unchanged.at = still.at;
    if (stills.empty() || unchanged != still)
        stills.push_back(still);
}

void TranscriptWriter::add(coach::RecordedTurn turn, const Transcript::TurnContext& context)
{
    const coach::Problem& standard = transcript_.standard;
    coach::Problem& problem = turn.problem;
    problem.kind = standard.kind;
    problem.chosenRules = standard.chosenRules;
    problem.likeGame = standard.likeGame;
    problem.setChain(context.momentum.chain);
    const auto known = std::span(dealt()).first(context.dealtEnd.value_or(dealt().size())).subspan(context.firstDealt);
    problem.queue = unturned(known.first(std::min(known.size(), coach::Problem::longestQueue)));
    problem.seen = std::min(static_cast<int>(problem.queue.size()), problem.rules().dealing.previews + 1);

    turn.number = static_cast<int>(transcript_.turns.size()) + 1;
    turn.startsAfresh |= turn.number == 1;
    lines_ += turn.clear.rows;
    attack_ += turn.attack;
    transcript_.turns.push_back(std::move(turn));
    transcript_.contexts.push_back(context);
}

Transcript TranscriptWriter::finish(Millis length, Transcript::Ending ending)
{
    transcript_.length = std::max(length, transcript_.stills.back().at);
    transcript_.ending = ending;
    transcript_.turns.shrink_to_fit();
    transcript_.stills.shrink_to_fit();
    transcript_.boards.shrink_to_fit();
    return std::move(transcript_);
}

} // namespace fangkuai
