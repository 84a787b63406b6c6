#include "data/formats/FumenReplay.h"

#include "data/formats/FumenWriter.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Follows a match in steps so small that the board before a step is the one on which its piece locked.
class ReplayConverter {
public:
    explicit ReplayConverter(const Setup& setup) : match_(setup), board_(match_.game().board()) {}

    void follow(const Entry& entry, const std::stop_token& stop)
    {
        while (isWhole() && !match_.isOver() && match_.now() < entry.at) {
            match_.advanceTo(std::min<Duration>(entry.at, match_.nextDeadline()));
            addPagesOfStep();
            result_.isWhole = isWhole() && !stop.stop_requested();
        }
        const auto* command = std::get_if<Command>(&entry.what);
        if (command == nullptr || !isWhole())
            return;
        match_.apply(entry.seat, *command);
        if (std::holds_alternative<SetBoard>(*command) && match_.game().board() != board_)
            add({.board = match_.game().board(), .comment = FumenReplay::tr("Board edited")});
        addPagesOfStep();
    }

    [[nodiscard]] bool isWhole() const { return result_.isWhole; }

    FumenReplay finish()
    {
        const QString cut = FumenReplay::tr("The game goes on, but a fumen has room for only its first %n piece(s).",
                                            nullptr, result_.pieces);
        writer_.add({.board = settledBoard(), .comment = isWhole() ? roundComment() : cut});
        result_.text = writer_.text();
        return result_;
    }

private:
    void addPagesOfStep()
    {
        for (const Event& event : match_.takeEvents()) {
            if (event.kind != Event::Kind::Locked || event.seat != match_.viewpoint())
                continue;
            const FumenPiece piece{event.lock.piece.type, match_.game().rules().cells(event.lock.piece)};
            add({board_, piece, roundComment()});
        }
        if (match_.round() != round_) {
            add({.board = settledBoard(), .comment = roundComment()});
            round_ = match_.round();
        }
        if (isWhole())
            board_ = match_.game().board();
    }

    void add(const FumenPage& page)
    {
        result_.isWhole = isWhole() && writer_.hasRoomForTwo();
        if (!isWhole())
            return;
        writer_.add(page);
        result_.pieces += page.piece ? 1 : 0;
    }

    /// Returns the board without full rows, since a game may end while its last rows are still being cleared.
    [[nodiscard]] Board settledBoard() const
    {
        Board board = board_;
        board.removeFullRows();
        return board;
    }

    [[nodiscard]] QString roundComment() const
    {
        return match_.setup().hasRivals() ? FumenReplay::tr("Round %1").arg(round_ + 1) : QString();
    }

    Match match_;
    /// The board and the round as they were before the latest step.
    Board board_;
    int round_ = 0;
    FumenWriter writer_;
    FumenReplay result_;
};

} // namespace

FumenReplay FumenReplay::of(const Replay& replay, const std::stop_token& stop)
{
    ReplayConverter converter(replay.setup);
    for (auto entry = replay.log.begin(); entry != replay.log.end() && converter.isWhole(); ++entry)
        converter.follow(*entry, stop);
    return converter.finish();
}

} // namespace fangkuai
