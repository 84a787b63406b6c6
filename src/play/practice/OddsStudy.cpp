#include "play/practice/OddsStudy.h"

#include "ai/solver/Odds.h"
#include "ai/solver/PerfectClear.h"
#include "data/formats/PatternText.h"
#include "game/core/Notation.h"

#include <thread>
#include <utility>

namespace fangkuai {
namespace {

constexpr int usualRows = 4;

/// A board of nothing but full rows is the picture of a solution, whose grey cells are the board that it solves.
Board boardToStudy(Board board)
{
    if (std::cmp_equal(board.fullRows().count(), board.stackHeight())) {
        std::vector<Cell> cells = board.cells();
        std::ranges::replace_if(cells, [](Cell cell) { return cell != Cell::Garbage; }, Cell::Empty);
        board = Board(cells);
    }
    board.removeFullRows();
    return board;
}

OddsStudy::Odds oddsOf(const std::shared_ptr<const solver::Question>& question, const solver::QueueSet& solved)
{
    const solver::QueueTree& queues = question->queues();
    OddsStudy::Odds odds{question, queues.queuesIn(solved)};
    queues.forEachStart(queues.all() - solved, [&](const solver::QueueTree::Queue& start) {
        odds.failing.push_back(start);
        return odds.failing.size() < OddsStudy::mostFailingListed;
    });
    return odds;
}

} // namespace

OddsStudy::OddsStudy(const GameEngine& engine, Practice& practice, PerfectClearGuide& guide, QObject* parent)
    : QObject(parent), engine_(engine), practice_(practice), guide_(guide)
{
}

void OddsStudy::open()
{
    using Guide = PerfectClearGuide::State;
    const bool isPlayingSolution = guide_.state() == Guide::Done
        || (guide_.state() == Guide::Guiding && guide_.question().position.board == board_);
    const StartingPosition position = isPlayingSolution ? guide_.question().position : practice_.position();
    const Board board = boardToStudy(position.board);
    if (state_ != State::Idle && board == board_ && game().rules().set == rules_)
        return;

    board_ = board;
    rules_ = game().rules().set;
    hasHeldPiece_ = position.heldPiece.has_value();
    coming_.assign(hasHeldPiece_ ? 1 : 0, position.heldPiece.value_or(PieceType::I));
    for (Dealer dealer = game().turnStart().dealer; std::ssize(coming_) < solver::Pieces::most;)
        coming_.push_back(dealer.take().type);

    const std::vector<int> choices = possibleRows();
    const auto usual = std::ranges::lower_bound(choices, usualRows);
    const int rows = usual != choices.end() ? *usual : 0;
    ask(rows > 0 ? likelyPattern(rows) : QString(), rows);
}

std::vector<int> OddsStudy::possibleRows() const
{
    std::vector<int> choices;
    for (int rows = 1; rows <= solver::mostRows; ++rows) {
        if (solver::piecesToFill(board_, rows))
            choices.push_back(rows);
    }
    return choices;
}

/// An empty board gets the queues with which a game begins. On any other, the last pieces come from one bag, as they do
/// in players' tables. A board that takes more pieces than those begins with the coming ones.
QString OddsStudy::likelyPattern(int rows) const
{
    constexpr int bag = static_cast<int>(allPieceTypes.size());
    constexpr int mostUnknown = 11;
    const int pieces = solver::piecesToFill(board_, rows).value() + 1;
    const int known = pieces > mostUnknown ? pieces - bag : static_cast<int>(hasHeldPiece_);
    const int unknown = pieces - known;

    QStringList parts;
    if (known > 0)
        parts << QString::fromStdString(lettersOf(std::span(coming_).first(known)));
    if (unknown == mostUnknown)
        return QStringLiteral("*p7,*p4");
    if (unknown > bag)
        parts << QStringLiteral("*p%1").arg(unknown - bag);
    parts << QStringLiteral("*p%1").arg(std::min(unknown, bag));
    return parts.join(u',');
}

void OddsStudy::setRows(int rows, const QString& pattern)
{
    ask(pattern == likelyPattern(rows_) ? likelyPattern(rows) : pattern, rows);
}

void OddsStudy::ask(const QString& pattern, int rows)
{
    worker_.cancel();
    pattern_ = pattern;
    rows_ = rows;
    odds_.reset();
    solutions_.reset();
    OrFailure<solver::Pattern> read = PatternText::read(pattern);
    const auto* failure = std::get_if<Failure>(&read);
    patternFault_ = failure != nullptr ? std::optional(*failure) : std::nullopt;
    if (patternFault_) {
        setState(State::Idle);
        return;
    }

    const auto work = [this, rules = rules_, field = Field(board_), rows,
                       queues = std::get<solver::Pattern>(std::move(read))](
                          const std::stop_token& stop) -> std::optional<solver::SolutionList> {
        const auto report = [&](int percent) {
            worker_.report(stop, [this, percent] { emit progressed(percentDone_ = percent); });
        };
        const auto question = std::make_shared<const solver::Question>(rules, field, rows, queues);
        const auto solved = solver::findSolvedStarts(*question, std::thread::hardware_concurrency(), stop, report);
        if (!solved)
            return std::nullopt;
        worker_.report(stop, [this, odds = oddsOf(question, *solved)] {
            odds_ = odds;
            setState(State::Listing);
        });
        return solver::SolutionList::find(*question, stop, report);
    };
    worker_.replace(work, [this](std::optional<solver::SolutionList> found) {
        solutions_ = std::move(found);
        setState(State::Done);
    });
    setState(State::Counting);
}

void OddsStudy::stop()
{
    worker_.cancel();
    if (isWorking())
        setState(State::Stopped);
}

void OddsStudy::setState(State state)
{
    state_ = state;
    percentDone_ = 0;
    emit changed();
}

bool OddsStudy::demonstrate(std::size_t index)
{
    const auto example = solver::findExample(*odds_->question, solutions_->entries()[index].tiling);
    if (example)
        guide_.demonstrate({board_, example->queue}, example->line);
    return example.has_value();
}

void OddsStudy::setUp(const solver::QueueTree::Queue& queue)
{
    guide_.dismiss();
    practice_.load({board_, queue});
}

} // namespace fangkuai

#include "moc_OddsStudy.cpp"
