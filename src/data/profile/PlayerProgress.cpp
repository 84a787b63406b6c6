#include "data/profile/PlayerProgress.h"

#include "base/Text.h"
#include "game/core/Command.h"

#include <algorithm>
#include <numeric>

namespace fangkuai {

bool SavedPosition::isValid() const
{
    Setup practice = Setup::of(GameKind::Practice);
    practice.start = start;
    practice.start.board.removeFullRows(); // A game cannot begin with them, but Practice loads a position as an edit.
    return !name.isEmpty() && name.isValidUtf16() && name.toUcs4().size() <= longestName
        && start.queue.size() <= SetQueue::longest && practice.isValid();
}

int PlayerProgress::stars() const
{
    int count = std::accumulate(learning.stars.begin(), learning.stars.end(), 0);
    for (const StageRecord stage : stages)
        count += stage.stars;
    return count;
}

Feats PlayerProgress::allFeats() const
{
    Feats all = feats;
    all.raise(Feat::DaysRunning, learning.mostDaysInARow());
    all.raise(Feat::Stars, stars());
    for (const int earned : learning.stars)
        all.add(Feat::Lessons, earned > 0 ? 1 : 0);
    for (const exercises::Rating rating : learning.ratings)
        all.add(Feat::Puzzles, rating.solved);
    return all;
}

void PlayerProgress::add(const SavedPosition& position)
{
    const auto comesBefore = [](const QString& one, const QString& other) {
        const int order = one.compare(other, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : one < other;
    };
    const auto place = std::ranges::lower_bound(positions, position.name, comesBefore, &SavedPosition::name);
    if (place != positions.end() && place->name == position.name)
        *place = position;
    else
        positions.insert(place, position);
}

void PlayerProgress::addBeside(SavedPosition position)
{
    while (positionNamed(position.name) != nullptr && !positions.contains(position))
        position.name = withNextNumber(position.name, SavedPosition::longestName);
    add(position);
}

const SavedPosition* PlayerProgress::positionNamed(const QString& name) const
{
    const auto found = std::ranges::find(positions, name, &SavedPosition::name);
    return found != positions.end() ? &*found : nullptr;
}

} // namespace fangkuai
