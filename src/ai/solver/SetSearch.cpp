#include "ai/solver/SetSearch.h"

namespace fangkuai::solver {
namespace {

/// The highest cost of a Successor in each round but the last. It rises by one for each piece that is left.
constexpr std::array mostCosts{11, 19, 27, 43, 59};
constexpr int lastRound = static_cast<int>(mostCosts.size());

/// Boards of so few pieces are searched whole at once, since rounds would only repeat the work.
constexpr int mostPiecesWithoutRounds = 7;
/// The last pieces are searched whole in every round, so that what is learnt of them holds in the next.
constexpr int lastPieces = 4;
/// With one piece the Tiler is no quicker than the search, and with many it rules out little.
constexpr Range<int> piecesWorthTiling{2, 7};

constexpr std::size_t bytesOfEachMemo = std::size_t{64} << 20;
constexpr std::size_t listsInAll = 32'768;

/// Setting up a large cache would take longer than answering a small question.
std::size_t listsFor(const Question& question, unsigned searches)
{
    return question.pieces() <= mostPiecesWithoutRounds ? 4096 : std::bit_floor(listsInAll / searches);
}

} // namespace

SetSearch::SetSearch(const Question& question, Effort& effort, unsigned searches)
    : question_(question),
      effort_(effort),
      finder_(question.rules(), listsFor(question, searches)),
      tiler_(effort, bytesOfEachMemo / searches),
      memo_(bytesOfEachMemo / searches)
{
}

QueueSet SetSearch::unsolvedOf(QueueSet starts)
{
    open_ = std::move(starts);
    const Subtree root = question_.queues().root();
    for (int round = question_.pieces() <= mostPiecesWithoutRounds ? lastRound : 0; round <= lastRound; ++round) {
        // Holding the first piece changes nothing, and each turn is then a choice between the held piece and the next.
        for (const QueueTree::Branch& first : question_.queues()[root.node].branches) {
            if (first.piece && open_.hasAnyOf(first.bits))
                solve(*question_.gaps(), *first.piece, root.below(first), round);
        }
    }
    return std::move(open_);
}

void SetSearch::solve(Gaps gaps, PieceType held, Subtree subtree, int round)
{
    const int pieces = gaps.pieces();
    if (pieces == 0) {
        open_.remove(subtree.bits);
        return;
    }
    if (piecesWorthTiling.contains(pieces) && !tiler_.canFill(gaps, question_.queues()[subtree.node].most.with(held)))
        return;
    if (pieces <= lastPieces)
        round = lastRound;
    if (pieces > 1 && subtree.bits.wordCount() <= WordMemo::mostWords)
        solveWithMemo(gaps, held, subtree, round);
    else
        solveBranches(gaps, held, subtree, round);
}

/// The starts that are known to fail here are closed while the others are searched, and then opened again.
void SetSearch::solveWithMemo(Gaps gaps, PieceType held, Subtree subtree, int round)
{
    const std::uint64_t key = (static_cast<std::uint64_t>(subtree.node) << 3 | round) << 3 | indexOf(held);
    const std::span<QueueSet::Word> words = open_.wordsOf(subtree.bits);
    const QueueSet::Word mask = subtree.bits.mask();
    const int shift = subtree.bits.shift();

    const std::size_t first = openWords_.size();
    bool hasUnknown = false;
    for (int word = 0; word < std::ssize(words); ++word) {
        const QueueSet::Word open = (words[word] & mask) >> shift;
        if (open == 0)
            continue;
        const WordMemo::Verdicts known = memo_.find(gaps, key, word);
        const QueueSet::Word unknown = open & ~(known.solved | known.failed);
        openWords_.push_back({word, unknown, open & known.failed});
        words[word] = (words[word] & ~mask) | unknown << shift;
        hasUnknown |= unknown != 0;
    }

    if (hasUnknown)
        solveBranches(gaps, held, subtree, round);

    for (const auto& [word, unknown, failed] : std::span(openWords_).subspan(first)) {
        if (const QueueSet::Word left = (words[word] & mask) >> shift; unknown != 0)
            memo_.add(gaps, key, word, {.solved = unknown & ~left, .failed = left});
        words[word] |= failed << shift;
    }
    openWords_.resize(first);
}

void SetSearch::solveBranches(Gaps gaps, PieceType held, Subtree subtree, int round)
{
    if (!effort_.spend())
        return;
    const std::size_t first = moves_.size();
    for (const QueueTree::Branch& branch : question_.queues()[subtree.node].branches) {
        const Subtree below = subtree.below(branch);
        if (!open_.hasAnyOf(below.bits))
            continue;
        // An open start that ends here lacks just its last piece, which is the held one.
        const PieceType next = branch.piece.value_or(held);
        addMoves(gaps, held, next, round);
        if (next != held)
            addMoves(gaps, next, held, round);

        for (std::size_t index = first; index < moves_.size() && open_.hasAnyOf(below.bits); ++index) {
            const auto cheapest = moves_.begin() + static_cast<std::ptrdiff_t>(index);
            std::iter_swap(cheapest, std::ranges::min_element(cheapest, moves_.end(), {}, &Move::cost));
            solve(cheapest->rest, cheapest->held, below, round);
        }
        moves_.resize(first);
    }
}

void SetSearch::addMoves(Gaps gaps, PieceType played, PieceType held, int round)
{
    const int mostCost = round == lastRound ? std::numeric_limits<int>::max() : mostCosts[round] + gaps.pieces();
    for (const Successor& successor : finder_.successorsOf(gaps, played, Tucks::Allowed)) {
        if (successor.cost <= mostCost)
            moves_.push_back({successor.rest, held, successor.cost});
    }
}

} // namespace fangkuai::solver
