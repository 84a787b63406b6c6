#pragma once

#include "ai/solver/Gaps.h"
#include "ai/solver/QueueSet.h"
#include "game/core/Random.h"

namespace fangkuai::solver {

/// A cache of what is known of 64 starts at a time, looked up by gaps, a key and the number of the word. A new entry
/// takes the place of an old one, so it may forget but is never wrong. It starts small, as most searches are.
class WordMemo {
public:
    static constexpr int keyBits = 38;
    static constexpr int mostWords = 1 << (48 - keyBits);

    struct Verdicts {
        QueueSet::Word solved = 0;
        QueueSet::Word failed = 0;
    };

    explicit WordMemo(std::size_t mostBytes) : mostEntries_(std::bit_floor(mostBytes / sizeof(Entry))), entries_(1024)
    {
    }

    [[nodiscard]] Verdicts find(Gaps gaps, std::uint64_t key, int word) const
    {
        const Address address = Address::of(gaps, key, word);
        const Entry& entry = entries_[slotOf(address)];
        return entry.address == address ? entry.verdicts : Verdicts();
    }

    /// Adds \a verdicts to those that are known. \a gaps must not be empty.
    void add(Gaps gaps, std::uint64_t key, int word, Verdicts verdicts);

private:
    struct Address {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        static Address of(Gaps gaps, std::uint64_t key, int word)
        {
            return {gaps.left, (gaps.right << keyBits | key) * mostWords + word};
        }
        friend bool operator==(Address, Address) = default;
    };

    struct Entry {
        Address address;
        Verdicts verdicts;
    };

    /// The words of one key lie side by side, since they are read together.
    [[nodiscard]] std::size_t slotOf(Address address) const
    {
        return (scramble(address.low + scramble(address.high / mostWords)) + address.high % mostWords)
            & (entries_.size() - 1);
    }
    void grow();

    std::size_t mostEntries_;
    std::vector<Entry> entries_;
    std::size_t added_ = 0;
};

} // namespace fangkuai::solver
