#include "ai/exercises/SupplyMap.h"

#include <algorithm>

namespace fangkuai::exercises {

std::size_t SupplyMap::add(const solver::Supply& supply)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(entries_, supply, &Entry::supply) - entries_.begin());
    if (index < entries_.size())
        return index;
    entries_.push_back({supply});
    std::vector<PieceType> pieces = supply.queue;
    if (supply.held)
        pieces.push_back(*supply.held);
    for (const PieceType type : pieces) {
        const bool isNew = ++entries_[index].stock[indexOf(type)] == 1;
        if (!isNew || (holding_ == Holding::Barred && type != pieces.front()))
            continue;
        if (const std::optional rest = supply.after(type)) {
            const std::size_t next = add(*rest);
            entries_[index].choices.push_back({type, next});
        }
    }
    return index;
}

} // namespace fangkuai::exercises
