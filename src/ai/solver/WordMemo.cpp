#include "ai/solver/WordMemo.h"

#include <utility>

namespace fangkuai::solver {

void WordMemo::add(Gaps gaps, std::uint64_t key, int word, Verdicts verdicts)
{
    if (2 * added_ > entries_.size() && entries_.size() < mostEntries_)
        grow();
    const Address address = Address::of(gaps, key, word);
    Entry& entry = entries_[slotOf(address)];
    if (entry.address != address) {
        entry = {address, {}};
        ++added_;
    }
    entry.verdicts.solved |= verdicts.solved;
    entry.verdicts.failed |= verdicts.failed;
}

void WordMemo::grow()
{
    for (const Entry& entry :
         std::exchange(entries_, std::vector<Entry>(std::min(4 * entries_.size(), mostEntries_)))) {
        if (entry.address != Address())
            entries_[slotOf(entry.address)] = entry;
    }
}

} // namespace fangkuai::solver
