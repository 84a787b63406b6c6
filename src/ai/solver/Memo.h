#pragma once

#include "ai/solver/Gaps.h"
#include "game/core/Random.h"

namespace fangkuai::solver {

/// A cache of yes-or-no answers, looked up by gaps and a key. Both are stored whole, so it may forget but is never
/// wrong. It starts small, as most searches are.
class Memo {
public:
    /// Keys with more bits than this are not stored.
    static constexpr int keyBits = 47;
    static constexpr std::size_t usualBytes = std::size_t{64} << 20;

    explicit Memo(std::size_t mostBytes = usualBytes)
        : mostInShard_(std::bit_floor(mostBytes >> shardBits) / sizeof(Entry))
    {
    }

    [[nodiscard]] std::optional<bool> find(Gaps gaps, std::uint64_t key) const
    {
        const Entry wanted = Entry::of(gaps, key);
        const Shard& shard = shards_[wanted.shard()];
        if (key >> keyBits != 0 || shard.used == 0)
            return std::nullopt;
        const Entry& entry = shard.entries[shard.slotOf(wanted)];
        return entry.isFree() ? std::nullopt : std::optional((entry.high & yes) != 0);
    }

    /// Stores \a answer and returns it. \a gaps must not be empty.
    bool keep(Gaps gaps, std::uint64_t key, bool answer);

private:
    static constexpr std::uint64_t yes = std::uint64_t{1} << 63;
    static constexpr int shardBits = 4;

    struct Entry {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        static Entry of(Gaps gaps, std::uint64_t key) { return {gaps.left, gaps.right | key << 16}; }

        [[nodiscard]] bool isFree() const { return (low | high) == 0; }
        [[nodiscard]] bool hasKeyOf(Entry other) const { return low == other.low && ((high ^ other.high) & ~yes) == 0; }
        [[nodiscard]] std::uint64_t hash() const { return scramble(low + scramble(high & ~yes)); }
        [[nodiscard]] std::size_t shard() const { return hash() >> (64 - shardBits); }
    };

    /// Each shard grows by itself, because rehashing one large table would keep a request to stop waiting.
    struct Shard {
        std::vector<Entry> entries;
        std::size_t used = 0;

        /// Returns the slot where \a wanted is, or where it would go.
        [[nodiscard]] std::size_t slotOf(Entry wanted) const
        {
            for (std::size_t slot = wanted.hash();; ++slot) {
                slot &= entries.size() - 1;
                if (entries[slot].isFree() || entries[slot].hasKeyOf(wanted))
                    return slot;
            }
        }
        void makeRoom(std::size_t largestSize);
    };

    std::size_t mostInShard_;
    std::array<Shard, 1 << shardBits> shards_{};
};

} // namespace fangkuai::solver
