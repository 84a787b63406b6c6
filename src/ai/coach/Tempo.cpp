#include "ai/coach/Tempo.h"

#include "game/core/Finesse.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace fangkuai::coach {
namespace {

/// Follows a match, and notes the time and the keys of each piece.
class TempoRecorder {
public:
    explicit TempoRecorder(const Setup& setup) : match_(setup) {}

    void follow(const Entry& entry)
    {
        match_.advanceTo(entry.at);
        readEvents();
        const Command* command = std::get_if<Command>(&entry.what);
        if (command == nullptr)
            return;
        if (const auto* change = std::get_if<KeyChange>(command))
            noteKey(*change);
        match_.apply(entry.seat, *command);
        readEvents();
    }

    [[nodiscard]] const Match& match() const { return match_; }

    Tempo tempo;

private:
    struct Press {
        KeyUse key;
        /// When a held direction begins to repeat. It is `never` for other keys, and once the key is released.
        Duration repeatsAt = never;
    };

    void noteKey(KeyChange change)
    {
        const Game& game = match_.game();
        if (change.kind == KeyChange::Kind::Release) {
            for (Press& press : presses_) {
                if (press.key.action == change.action)
                    settle(press, match_.now());
            }
        } else if (game.piece() && !game.isHeld(change.action) && finesseCost(change.action) > 0) {
            const Duration delay = change.kind == KeyChange::Kind::Charge ? Millis::zero() : game.handling().das;
            cost_ += finesseCost(change.action);
            if (presses_.size() < Tempo::mostKeys)
                presses_.push_back({{change.action}, isDirection(change.action) ? match_.now() + delay : never});
        }
    }

    static void settle(Press& press, Duration now)
    {
        if (std::exchange(press.repeatsAt, never) <= now)
            press.key.isHeld = true;
    }

    void readEvents()
    {
        for (const Event& event : match_.takeEvents()) {
            if (event.kind == Event::Kind::Locked)
                noteLock(event);
            if (event.kind == Event::Kind::Locked || event.kind == Event::Kind::Held) {
                presses_.clear();
                cost_ = 0;
            }
        }
    }

    void noteLock(const Event& event)
    {
        const Millis begin = tempo.spans.empty() ? Millis::zero() : tempo.spans.back().end;
        const int number = static_cast<int>(tempo.spans.size()) + 1;
        tempo.spans.push_back({number, begin, std::chrono::ceil<Millis>(event.at), event.lock.piece});
        if (!event.lock.finesseFault)
            return;
        ++tempo.faultCount;
        if (tempo.faults.size() == Tempo::mostFaults)
            return;

        Tempo::FinesseFault fault{tempo.spans.back(), {}, {}};
        for (Press& press : presses_) {
            settle(press, event.at);
            fault.pressed.push_back(press.key);
        }
        fault.enough = shortestKeys(match_.rules(), event.lock.piece);
        fault.extraKeys = cost_ - static_cast<int>(fault.enough.size());
        tempo.faults.push_back(std::move(fault));
    }

    Match match_;
    /// The presses since the piece in play appeared.
    std::vector<Press> presses_;
    int cost_ = 0;
};

void findHesitations(Tempo& tempo)
{
    if (tempo.spans.empty())
        return;
    std::vector<Tempo::Span> slowest = tempo.spans;
    std::ranges::stable_sort(slowest, std::greater(), &Tempo::Span::time);
    tempo.usual = slowest[slowest.size() / 2].time();

    // At great speed, twice the usual time is still too short to notice.
    const Millis least = std::max(2 * tempo.usual, tempo.usual + Millis(250));
    for (const Tempo::Span& span : slowest) {
        if (span.time() < least)
            break;
        tempo.hesitated += span.time() - tempo.usual;
        if (tempo.hesitations.size() < Tempo::mostHesitations)
            tempo.hesitations.push_back(span);
    }
}

std::vector<Tempo::Split> splitsOf(const Match& match, const std::vector<Tempo::Span>& spans)
{
    std::vector<Tempo::Split> splits;
    Tempo::Split split;
    const auto add = [&](int last, Duration end) {
        const auto firstSpan = std::ranges::lower_bound(spans, split.end, {}, &Tempo::Span::begin);
        const int firstPiece = static_cast<int>(firstSpan - spans.begin()) + 1;
        split = {split.last + 1, last, firstPiece, split.end, std::chrono::floor<Millis>(end)};
        splits.push_back(split);
    };
    for (const Duration end : match.splits())
        add(split.last + match.info().splitEvery, end);
    if (match.outcome() == Outcome::Completed && split.last < match.progress().needed)
        add(match.progress().needed, match.now());
    return splits;
}

} // namespace

bool hasTempo(const Setup& setup)
{
    return setup.info().ranking == Ranking::Time;
}

std::optional<Tempo> tempoOf(const Replay& replay, const std::stop_token& stop)
{
    TempoRecorder recorder(replay.setup);
    for (const Entry& entry : replay.log) {
        if (stop.stop_requested())
            return std::nullopt;
        recorder.follow(entry);
    }
    Tempo tempo = std::move(recorder.tempo);
    findHesitations(tempo);
    tempo.splits = splitsOf(recorder.match(), tempo.spans);
    return tempo;
}

} // namespace fangkuai::coach
