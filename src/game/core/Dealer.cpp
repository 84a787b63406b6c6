#include "game/core/Dealer.h"

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

/// Master starts with one of these. Each lies on an empty floor with no overhang, now or at the next piece.
constexpr std::array gentleStarts{PieceType::I, PieceType::J, PieceType::L, PieceType::T};

auto shuffledBag(Random& random)
{
    auto bag = allPieceTypes;
    for (int i = bag.size() - 1; i > 0; --i)
        std::swap(bag[i], bag[random.below(i + 1)]);
    return bag;
}

constexpr PieceType seldomTheSame(PieceType last, int lot)
{
    using enum PieceType;
    constexpr ByPiece<PieceType> favouriteAfter{S, O, Z, S, J, T, T};
    for (const PieceType type : allPieceTypes) {
        lot -= type == last ? 2 : 10;
        if (lot < 0)
            return type;
    }
    return favouriteAfter[indexOf(last)]; // The seven pieces took 62 of the 64 lots, and the favourite gets the rest.
}

} // namespace

Dealer::Dealer(Dealing dealing, std::optional<std::uint64_t> seed, std::span<const Dealt> first)
    : dealing_(dealing), ends_(!seed), random_(seed.value_or(0))
{
    replaceQueue(first);
}

Dealt Dealer::take()
{
    const Dealt next = queue_[taken_++];
    presetCount_ = std::max(presetCount_ - 1, 0);
    refill();
    return next;
}

std::span<const Dealt> Dealer::previews() const
{
    return queue().first(std::min<std::size_t>(dealing_.previews, queue().size()));
}

std::span<const Dealt> Dealer::known() const
{
    return queue().first(std::max<std::size_t>(presetCount_, previews().size()));
}

void Dealer::putBack(Dealt dealt)
{
    queue_.insert(queue_.begin() + taken_, dealt);
    ++presetCount_;
}

void Dealer::replaceQueue(std::span<const Dealt> pieces)
{
    queue_.clear();
    taken_ = 0;
    presetCount_ = static_cast<int>(pieces.size());
    for (const Dealt dealt : pieces)
        append(dealt);
    refill();
}

void Dealer::refill()
{
    if (ends_ || std::ssize(queue()) > dealing_.previews)
        return;
    queue_.erase(queue_.begin(), queue_.begin() + std::exchange(taken_, 0));

    while (std::ssize(queue_) <= dealing_.previews) {
        switch (dealing_.method) {
        case Dealing::Method::Uniform:
            append({anyPiece()});
            break;
        case Dealing::Method::UniformTurned:
            append({anyPiece(), random_.below(4)});
            break;
        case Dealing::Method::Bag:
            for (const PieceType type : shuffledBag(random_))
                append({type});
            break;
        case Dealing::Method::SeldomTwice:
            append({hasDealt_ ? seldomTheSame(lastFour_.front(), random_.below(seldomTwiceLotCount)) : anyPiece()});
            break;
        case Dealing::Method::AvoidLastFour:
            append({hasDealt_ ? noneOfTheLastFour() : gentleStarts[random_.below(gentleStarts.size())]});
            break;
        }
    }
}

void Dealer::append(Dealt dealt)
{
    queue_.push_back(dealt);
    std::shift_right(lastFour_.begin(), lastFour_.end(), 1);
    lastFour_.front() = dealt.type;
    hasDealt_ = true;
}

PieceType Dealer::anyPiece()
{
    return allPieceTypes[random_.below(allPieceTypes.size())];
}

const ByPiece<int>& Dealer::seldomTwiceLots(PieceType last)
{
    static constexpr ByPiece<ByPiece<int>> lots = [] {
        ByPiece<ByPiece<int>> all{};
        for (const PieceType type : allPieceTypes) {
            for (int lot = 0; lot < seldomTwiceLotCount; ++lot)
                ++all[indexOf(type)][indexOf(seldomTheSame(type, lot))];
        }
        return all;
    }();
    return lots[indexOf(last)];
}

PieceType Dealer::noneOfTheLastFour()
{
    constexpr int mostDraws = 4;
    PieceType drawn = anyPiece();
    for (int draws = 1; draws < mostDraws && std::ranges::count(lastFour_, drawn) > 0; ++draws)
        drawn = anyPiece();
    return drawn;
}

} // namespace fangkuai
