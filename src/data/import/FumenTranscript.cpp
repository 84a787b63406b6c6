#include "data/import/FumenTranscript.h"

#include "ai/coach/Judge.h"
#include "data/formats/Fumen.h"
#include "data/formats/FumenWriter.h"
#include "data/import/TranscriptWriter.h"

#include <algorithm>

namespace fangkuai {
namespace {

std::optional<Piece> pieceLockedOn(const FumenPage& page)
{
    for (int rotation = 0; page.locks && page.piece && rotation < 4; ++rotation) {
        if (const auto piece = modernRules().pieceCovering(page.piece->type, rotation, page.piece->cells))
            return piece;
    }
    return std::nullopt;
}

/// Only a quiz says what was in the hold. Without one the pieces are known only in the order in which they were placed,
/// so the coach must not advise another.
coach::Problem standardFor(std::span<const FumenPage> pages)
{
    const bool hasQuiz = std::ranges::any_of(pages, [](const FumenPage& page) { return page.quiz().has_value(); });
    return {.kind = GameKind::Custom,
            .chosenRules = hasQuiz ? std::nullopt : std::optional(RuleSet{.barsHold = true}),
            .likeGame = GameKind::Practice};
}

/// Follows the pages one by one.
class PageReader {
public:
    explicit PageReader(std::span<const FumenPage> pages) : standard_(standardFor(pages)), writer_(standard_) {}

    /// Reads the first of \a pages, on which \a piece locks.
    void read(std::span<const FumenPage> pages, const Piece& piece)
    {
        const StartingPosition start = Fumen::positionAt(pages.first(std::min(pages.size(), SetQueue::longest)), 0);
        const int firstDealt = static_cast<int>(writer_.dealt().size());
        writer_.deal(start.queue.empty() ? std::vector{piece.type} : start.queue);
        const int dealtEnd = static_cast<int>(writer_.dealt().size());
        const bool startsAfresh = !continues(start.board);
        chain_ = startsAfresh ? Chain() : chain_;

        coach::Problem problem = standard_;
        problem.board = start.board;
        problem.heldPiece = start.heldPiece;
        problem.queue = unturned(std::span(writer_.dealt()).subspan(firstDealt));
        problem.queue.resize(std::min<std::size_t>(problem.queue.size(), 2));
        problem.seen = static_cast<int>(problem.queue.size());
        // A page does not say how its piece got there, so it gets the best spin that keys can make, if they can.
        const Cells cells = modernRules().cells(piece);
        const std::optional<Plan> plan =
            problem.isValid() ? coach::planOn(problem, piece.type, cells, Spin::Full) : std::nullopt;
        const Plan played = plan.value_or(Plan{{piece}});

        writer_.show(start.board,
                     {.at = now_,
                      .piece = piece,
                      .heldPiece = start.heldPiece,
                      .canHold = true,
                      .nextDealt = firstDealt + 1,
                      .previews = std::min(dealtEnd - firstDealt - 1, modernRules().dealing.previews),
                      .chain = chain_});
        Turn turn = problem.turn();
        turn.chain = chain_;
        turn = turn.after({played.placement});
        writer_.add({.appearedAt = now_,
                     .lockedAt = now_ + FumenTranscript::timeForAPage,
                     .problem = problem,
                     .played = played,
                     .clear = turn.lastClear,
                     .attack = turn.lastAttack,
                     .startsAfresh = startsAfresh,
                     .canBeJudged = plan.has_value()},
                    {firstDealt, dealtEnd, {chain_}});
        board_ = turn.board;
        chain_ = turn.chain;
        now_ += FumenTranscript::timeForAPage;
    }

    Transcript finish()
    {
        writer_.show(board_, {.at = now_, .chain = chain_});
        Transcript transcript = writer_.finish(now_, Transcript::Ending::Stopped);
        transcript.isTimed = false;
        return transcript;
    }

private:
    /// Whether \a board is what the last turn left, perhaps with garbage risen under it.
    [[nodiscard]] bool continues(const Board& board) const
    {
        const int risen = board.stackHeight() - board_.stackHeight();
        for (int y = 0; y < board_.stackHeight() && risen >= 0; ++y) {
            if (board.rowMask(y + risen) != board_.rowMask(y))
                return false;
        }
        return risen >= 0;
    }

    coach::Problem standard_;
    TranscriptWriter writer_;
    Board board_;
    Chain chain_;
    Millis now_{};
};

} // namespace

bool FumenTranscript::isGame(std::span<const FumenPage> pages)
{
    const auto locksPiece = [](const FumenPage& page) { return pieceLockedOn(page).has_value(); };
    const auto first = std::ranges::find_if(pages, locksPiece);
    return first != pages.end() && std::any_of(first + 1, pages.end(), locksPiece);
}

FumenReplay FumenTranscript::write(const Transcript& transcript)
{
    FumenWriter writer;
    FumenReplay fumen;
    Board last = transcript.boards.back();
    for (const coach::RecordedTurn& turn : transcript.turns) {
        fumen.isWhole = writer.hasRoomForTwo();
        if (!fumen.isWhole) {
            last = turn.problem.board;
            break;
        }
        const Piece& piece = turn.played.placement.piece;
        writer.add({turn.problem.board, FumenPiece{piece.type, turn.problem.rules().cells(piece)}});
        ++fumen.pieces;
    }
    writer.add({last});
    fumen.text = writer.text();
    return fumen;
}

OrFailure<ImportedFile> FumenTranscript::of(std::span<const FumenPage> pages)
{
    if (!isGame(pages))
        return Failure{tr("This fumen is no game: it places fewer than two pieces. Paste it in Practice instead.")};
    PageReader reader(pages);
    for (; !pages.empty(); pages = pages.subspan(1)) {
        if (const std::optional<Piece> piece = pieceLockedOn(pages.front()))
            reader.read(pages, *piece);
    }
    ImportedFile file;
    file.rounds.emplace_back().push_back({{}, reader.finish()});
    return file;
}

} // namespace fangkuai
