#include "data/import/TranscriptCursor.h"

namespace fangkuai {

TranscriptCursor::TranscriptCursor(SharedImport file, std::size_t round, std::size_t player)
    : file_(std::move(file)), round_(round), players_{player}
{
    const ImportedFile::Round& games = file_->rounds[round];
    for (std::size_t step = 1; step < games.size() && players_.size() < allSeats.size(); ++step) {
        if (const std::size_t other = (player + step) % games.size(); games[other].transcript() != nullptr)
            players_.push_back(other);
    }
    for (const coach::RecordedTurn& turn : transcript().turns)
        addPieceTime(turn.lockedAt);
}

Millis TranscriptCursor::length() const
{
    return std::max(transcript(seats().front()).length, transcript(seats().back()).length);
}

Events TranscriptCursor::advanceTo(Millis time)
{
    Events events;
    for (const Seat seat : seats()) {
        const Transcript& played = transcript(seat);
        const auto indexAfter = [&](Millis moment) {
            return std::ranges::upper_bound(played.turns, moment, {}, &coach::RecordedTurn::lockedAt)
                - played.turns.begin();
        };
        for (auto turn = indexAfter(now_); turn < indexAfter(time); ++turn)
            events.push_back({Event::Kind::Locked, played.turns[turn].lockedAt, seat, played.lockOf(turn)});
    }
    seek(std::max(time, now_));
    return events;
}

TranscriptCursor TranscriptCursor::fromOtherSeat() const
{
    TranscriptCursor other(file_, round_, players_.back());
    other.seek(now_);
    return other;
}

} // namespace fangkuai
