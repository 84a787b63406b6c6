#include "ai/solver/Memo.h"

#include <algorithm>
#include <utility>

namespace fangkuai::solver {

bool Memo::keep(Gaps gaps, std::uint64_t key, bool answer)
{
    if (key >> keyBits != 0)
        return answer;
    Entry entry = Entry::of(gaps, key);
    entry.high |= answer ? yes : 0;
    Shard& shard = shards_[entry.shard()];
    if (2 * shard.used >= shard.entries.size())
        shard.makeRoom(mostInShard_);
    shard.entries[shard.slotOf(entry)] = entry;
    ++shard.used;
    return answer;
}

void Memo::Shard::makeRoom(std::size_t largestSize)
{
    constexpr std::size_t firstSize = 32;
    if (entries.size() == largestSize) {
        std::ranges::fill(entries, Entry());
        used = 0;
        return;
    }
    for (const Entry& entry : std::exchange(entries, std::vector<Entry>(std::max(firstSize, 2 * entries.size())))) {
        if (!entry.isFree())
            entries[slotOf(entry)] = entry;
    }
}

} // namespace fangkuai::solver
