#include "core/Dealer.h"

#include <utility>

namespace fangkuai {

Dealer::Dealer(const Rules& rules, std::uint64_t seed, std::vector<Dealt> first)
    : deal_(rules.deal), previews_(rules.previews), random_(seed)
{
    replaceQueue(std::move(first));
}

Dealt Dealer::take()
{
    const Dealt next = queue_[taken_++];
    refill();
    return next;
}

void Dealer::replaceQueue(std::vector<Dealt> pieces)
{
    queue_ = std::move(pieces);
    taken_ = 0;
    refill();
}

void Dealer::refill()
{
    if (std::ssize(queue_) - taken_ > previews_)
        return;
    queue_.erase(queue_.begin(), queue_.begin() + std::exchange(taken_, 0));

    constexpr int typeCount = allPieceTypes.size();
    while (std::ssize(queue_) <= previews_) {
        if (deal_ == Rules::Deal::Bag) {
            auto bag = allPieceTypes;
            for (int i = typeCount - 1; i > 0; --i)
                std::swap(bag[i], bag[random_.below(i + 1)]);
            for (const PieceType type : bag)
                queue_.push_back({type, 0});
        } else {
            const PieceType type = allPieceTypes[random_.below(typeCount)];
            queue_.push_back({type, deal_ == Rules::Deal::UniformTurned ? random_.below(4) : 0});
        }
    }
}

} // namespace fangkuai
