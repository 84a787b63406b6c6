#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace fangkuai::solver {

/// A run of bits in a QueueSet. It either lies within one word or is made of whole words, so one shift serves all of
/// it.
struct BitRange {
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    int first = 0;
    int size = 0;

    [[nodiscard]] constexpr int firstWord() const { return first / wordBits; }
    [[nodiscard]] constexpr int wordCount() const { return (size + wordBits - 1) / wordBits; }
    [[nodiscard]] constexpr int shift() const { return first % wordBits; }
    /// Returns the bits that the range has in each of its words.
    [[nodiscard]] constexpr Word mask() const
    {
        return size >= wordBits ? ~Word{0} : ((Word{1} << size) - 1) << shift();
    }
};

/// Some of the queues of a pattern, as a bit for each. A QueueTree says which bit stands for which.
class QueueSet {
public:
    using Word = BitRange::Word;

    QueueSet() = default;
    explicit QueueSet(int bits) : words_(BitRange{0, bits}.wordCount()) {}

    [[nodiscard]] std::span<const Word> words() const { return words_; }
    [[nodiscard]] std::span<Word> wordsOf(BitRange range)
    {
        return std::span(words_).subspan(range.firstWord(), range.wordCount());
    }
    [[nodiscard]] std::span<const Word> wordsOf(BitRange range) const
    {
        return words().subspan(range.firstWord(), range.wordCount());
    }

    [[nodiscard]] bool isEmpty() const
    {
        return std::ranges::all_of(words_, [](Word word) { return word == 0; });
    }
    [[nodiscard]] bool hasAnyOf(BitRange range) const
    {
        return std::ranges::any_of(wordsOf(range), [mask = range.mask()](Word word) { return (word & mask) != 0; });
    }
    void add(BitRange range)
    {
        for (Word& word : wordsOf(range))
            word |= range.mask();
    }
    void remove(BitRange range)
    {
        for (Word& word : wordsOf(range))
            word &= ~range.mask();
    }
    /// Adds to \a range what \a other has in \a source, which must be as long.
    void add(BitRange range, const QueueSet& other, BitRange source)
    {
        const std::span<Word> words = wordsOf(range);
        std::ranges::transform(words, other.wordsOf(source), words.begin(), [&](Word own, Word added) {
            return own | (added & source.mask()) >> source.shift() << range.shift();
        });
    }

    QueueSet& operator|=(const QueueSet& other)
    {
        return combine(other, [](Word own, Word others) { return own | others; });
    }
    QueueSet& operator&=(const QueueSet& other)
    {
        return combine(other, [](Word own, Word others) { return own & others; });
    }
    QueueSet& operator-=(const QueueSet& other)
    {
        return combine(other, [](Word own, Word others) { return own & ~others; });
    }
    friend QueueSet operator&(QueueSet left, const QueueSet& right) { return left &= right; }
    friend QueueSet operator-(QueueSet left, const QueueSet& right) { return left -= right; }
    friend bool operator==(const QueueSet&, const QueueSet&) = default;

private:
    template <class Operation>
    QueueSet& combine(const QueueSet& other, Operation operation)
    {
        std::ranges::transform(words_, other.words_, words_.begin(), operation);
        return *this;
    }

    std::vector<Word> words_;
};

} // namespace fangkuai::solver
