#include "data/import/TtrGarbage.h"

#include "game/core/Random.h"

#include <algorithm>
#include <utility>

namespace fangkuai::ttr {
namespace {

constexpr int noHole = -1;

} // namespace

Garbage::Garbage(const Options& options)
    : options_(&options.garbage),
      knowsSenders_(options.version >= 19),
      random_(options.seed),
      cap_(options.garbage.cap.start)
{
}

int Garbage::dueRows() const
{
    return std::min(readyRows_, static_cast<int>(std::min(cap_, options_->highestCap)))
        + static_cast<int>(rising_.size());
}

std::vector<Transcript::GarbageRun> Garbage::runs() const
{
    std::vector<Transcript::GarbageRun> all;
    for (const Packet& packet : packets_) {
        std::vector<Transcript::GarbageRun> runs = packet.gone;
        if (packet.rows > 0)
            runs.push_back({.rows = packet.rows, .hole = noHole});
        // Rows that never rose get the hole of the attack's others, or else one that looks random.
        const auto risen = std::ranges::find_if(runs, [](const auto& run) { return run.hole != noHole; });
        const int usualHole =
            risen != runs.end() ? risen->hole : packet.hole.value_or(scramble(all.size() + 1) % Board::width);
        for (Transcript::GarbageRun& run : runs) {
            run.hole = run.hole != noHole ? run.hole : usualHole;
            run.arrivedAfter = packet.arrivedAfter;
            run.readyAfter =
                packet.readyAfter.value_or(std::max(packet.arrivedAfter + 1, run.goneAfter.value_or(pieces_)));
            all.push_back(run);
        }
    }
    return all;
}

void Garbage::announce(Announcement attack)
{
    if (!knowsSenders_ && !targets_.isEmpty())
        attack.sender = targets_.first();
    const int rows = options_->crossingAttacksCancel ? afterCrossing(attack) : attack.rows;
    if (rows == 0)
        return;
    waiting_.push_back(packets_.size());
    packets_.push_back({attack.id, rows, attack.hole, pieces_});
    waitingRows_ += rows;
}

int Garbage::afterCrossing(const Announcement& attack)
{
    int rows = attack.rows;
    const auto found = sent_.find(attack.sender);
    while (found != sent_.end() && !found->empty()) {
        SentAttack& ours = found->front();
        if (ours.number > attack.lastSeen) {
            const int crossed = std::min(ours.rows, rows);
            ours.rows -= crossed;
            rows -= crossed;
            if (ours.rows > 0)
                break;
        }
        found->pop_front();
    }
    return rows;
}

void Garbage::confirm(const QString& id, int frame)
{
    const auto found = std::ranges::find(waiting_, id, [this](std::size_t index) { return packets_[index].id; });
    if (found == waiting_.end())
        return;
    totals_.received += packets_[*found].rows;
    travelling_.emplace_back(frame + options_->travelFrames, *found);
}

bool Garbage::remove(const std::deque<std::size_t>::iterator& place, int rows, int hole)
{
    Packet& packet = packets_[*place];
    if (!packet.gone.empty() && packet.gone.back().hole == hole && packet.gone.back().goneAfter == pieces_)
        packet.gone.back().rows += rows;
    else
        packet.gone.push_back({.rows = rows, .hole = hole, .goneAfter = pieces_});
    packet.rows -= rows;
    waitingRows_ -= rows;
    readyRows_ -= packet.readyAfter ? rows : 0;
    if (packet.rows == 0)
        waiting_.erase(place);
    return packet.rows == 0;
}

void Garbage::attack(int rows)
{
    if (rows <= 0 || !options_->isOn)
        return;
    totals_.attack += rows;
    const int extra = pieces_ <= options_->openerPieces && waitingRows_ >= totals_.sent ? rows : 0;
    int left = rows + extra;
    for (; left > 0 && !rising_.empty(); --left)
        rising_.pop_front();
    while (left > 0 && !waiting_.empty()) {
        const int cancelled = std::min(left, packets_[waiting_.front()].rows);
        left -= cancelled;
        if (remove(waiting_.begin(), cancelled, noHole) && options_->cancellingEndsAttack)
            endPacket();
    }

    // The attack itself is spent first, and the extra rows can only cancel.
    if (const int sent = left - extra; sent > 0) {
        totals_.sent += sent;
        for (const QString& target : std::as_const(targets_))
            sent_[target].push_back({++attacksSent_, sent});
    }
}

std::vector<int> Garbage::take(int frame)
{
    std::vector<int> holes;
    const auto isReady = [this](std::size_t index) { return packets_[index].readyAfter.has_value(); };
    for (auto rows = static_cast<int>(std::min(cap_, options_->highestCap)); rows > 0 && readyRows_ > 0; --rows) {
        const auto place = std::ranges::find_if(waiting_, isReady);
        const std::optional<int> statedHole = packets_[*place].hole;
        const int hole = statedHole ? *statedHole : nextHole();
        if (!options_->risesGradually) {
            holes.push_back(hole);
        } else {
            if (rising_.empty())
                riseAt_ = std::max(riseAt_, frame + options_->framesBetweenRows);
            rising_.push_back(hole);
        }
        if (remove(place, 1, hole))
            endPacket();
    }
    return holes;
}

/// The order of the draws matters, and one is made even where it cannot change the hole.
int Garbage::nextHole()
{
    const bool moves = !hole_ || random_.fraction() < options_->holeMovesWithin;
    if (!std::exchange(isHoleFresh_, false) && moves)
        hole_ = random_.below(Board::width);
    return hole_.value();
}

void Garbage::endPacket()
{
    if (random_.fraction() < options_->holeMovesBetween) {
        hole_ = random_.below(Board::width);
        isHoleFresh_ = true;
    }
}

void Garbage::delayRise(int frame)
{
    riseAt_ = std::max(riseAt_, frame + options_->framesAfterClear);
}

std::optional<int> Garbage::closeFrame(int frame, bool isRunning)
{
    for (; !travelling_.empty() && travelling_.front().first <= frame; travelling_.pop_front()) {
        Packet& packet = packets_[travelling_.front().second];
        if (travelling_.front().first == frame && !packet.readyAfter) {
            packet.readyAfter = pieces_;
            readyRows_ += packet.rows;
        }
    }
    options_->cap.raise(cap_, frame);
    if (rising_.empty() || frame < riseAt_ || !isRunning)
        return std::nullopt;
    riseAt_ = frame + options_->framesBetweenRows;
    const int hole = rising_.front();
    rising_.pop_front();
    return hole;
}

} // namespace fangkuai::ttr
