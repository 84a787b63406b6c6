#pragma once

#include "ai/solver/Question.h"
#include "ai/solver/Successors.h"
#include "ai/solver/Tiler.h"
#include "ai/solver/WordMemo.h"

namespace fangkuai::solver {

/// A depth-first search for the perfect clears of many queues at once. It goes down the tree of queues as it places
/// pieces, and each line that it finishes settles every start that begins with those pieces.
///
/// Nearly every queue that has a perfect clear has one that keeps the stack tidy, and proving that an untidy stack is
/// hopeless takes long. So the search goes in rounds, of which each allows less tidy stacks than the one before and
/// deals only with the starts that are still open. The last round allows all, which makes the result exact.
class SetSearch {
public:
    /// The search shares the memory that one question may take with as many \a searches as there are in all.
    SetSearch(const Question& question, Effort& effort, unsigned searches);

    /// Returns those of the \a starts that have no perfect clear. The question must have gaps.
    QueueSet unsolvedOf(QueueSet starts);

private:
    using Subtree = QueueTree::Subtree;

    /// A placement, as what it leaves.
    struct Move {
        Gaps rest{};
        PieceType held = PieceType::I;
        int cost = 0;
    };

    /// The open starts in one word of a subtree.
    struct OpenWord {
        int word = 0;
        QueueSet::Word unknown = 0;
        QueueSet::Word failed = 0;
    };

    /// Closes each open start of \a subtree whose further pieces fill the \a gaps with the help of the \a held one.
    void solve(Gaps gaps, PieceType held, Subtree subtree, int round);
    void solveWithMemo(Gaps gaps, PieceType held, Subtree subtree, int round);
    void solveBranches(Gaps gaps, PieceType held, Subtree subtree, int round);
    void addMoves(Gaps gaps, PieceType played, PieceType held, int round);

    const Question& question_;
    Effort& effort_;
    SuccessorFinder finder_;
    Tiler tiler_;
    WordMemo memo_;
    QueueSet open_;
    /// These two are stacks, with the entries of every position on the way to the current one.
    std::vector<Move> moves_;
    std::vector<OpenWord> openWords_;
};

} // namespace fangkuai::solver
