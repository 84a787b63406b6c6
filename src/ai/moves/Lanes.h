#pragma once

#include "ai/moves/Field.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

namespace fangkuai {

inline constexpr int laneCount = 16;

#ifdef __GNUC__

/// A vector register of that many \a bytes, in the notation that GCC and Clang have for every processor.
template <class Word, int bytes>
struct Register {
    static constexpr int lanes = bytes / sizeof(Word);
    using Vector [[gnu::vector_size(bytes)]] = Word;

    /// Returns the lanes from the \a first on, of the two registers laid end to end.
    template <int first>
    static void join(const Vector& low, const Vector& high, Vector& joined)
    {
        [&]<int... lane>(std::integer_sequence<int, lane...>) {
            // SSE2 can shift one register by whole lanes, but not a pair.
            if constexpr (bytes == 16) {
                joined = __builtin_shufflevector(low, Vector{}, (first + lane)...)
                    | __builtin_shufflevector(Vector{}, high, (first + lane)...);
            } else {
                joined = __builtin_shufflevector(low, high, (first + lane)...);
            }
        }(std::make_integer_sequence<int, lanes>());
    }

    // With memcpy(), GCC would move a wide register in two halves, and the next read of the whole would wait for both.
    static void load(const Word* words, Vector& vector) { vector = reinterpret_cast<const Unaligned*>(words)->vector; }
    static void store(const Vector& vector, Word* words) { reinterpret_cast<Unaligned*>(words)->vector = vector; }

private:
    struct [[gnu::packed, gnu::may_alias]] Unaligned {
        Vector vector;
    };
};

#else

/// Other compilers get a register of one lane.
template <class Word, int bytes>
struct Register {
    static constexpr int lanes = 1;
    using Vector = Word;

    template <int first>
    static void join(const Vector& low, const Vector& high, Vector& joined)
    {
        joined = first == 0 ? low : high;
    }
    static void load(const Word* words, Vector& vector) { vector = *words; }
    static void store(const Vector& vector, Word* words) { *words = vector; }
};

#endif

/// Sixteen signed words that every operation treats alike, in registers of that many \a bytes. A shift to the right
/// repeats the top bit. No function passes a bare vector by value, since the way to do that differs with AVX2.
template <class WordType, int bytes>
class Lanes {
    using Part = Register<WordType, bytes>;
    using Vector = typename Part::Vector;
    static constexpr int partCount = laneCount / Part::lanes;

public:
    using Word = WordType;

    Lanes() = default;
    // The compiler's own copy would be a memcpy().
    Lanes(const Lanes& other) { *this = other; }
    Lanes& operator=(const Lanes& other)
    {
        forEachPart([&](int part) { parts_[part] = other.parts_[part]; });
        return *this;
    }

    static Lanes loadedFrom(const Word* words)
    {
        return made([&](Vector& to, int part) { Part::load(words + part * Part::lanes, to); });
    }
    void storeIn(Word* words) const
    {
        forEachPart([&](int part) { Part::store(parts_[part], words + part * Part::lanes); });
    }

    Lanes operator&(const Lanes& other) const
    {
        return made([&](Vector& to, int part) { to = parts_[part] & other.parts_[part]; });
    }
    Lanes operator|(const Lanes& other) const
    {
        return made([&](Vector& to, int part) { to = parts_[part] | other.parts_[part]; });
    }
    Lanes operator+(const Lanes& other) const
    {
        return made([&](Vector& to, int part) { to = parts_[part] + other.parts_[part]; });
    }
    Lanes operator~() const
    {
        return made([&](Vector& to, int part) { to = ~parts_[part]; });
    }
    Lanes operator<<(int bits) const
    {
        return made([&](Vector& to, int part) { to = parts_[part] << bits; });
    }
    Lanes operator>>(int bits) const
    {
        return made([&](Vector& to, int part) { to = parts_[part] >> bits; });
    }
    /// These two move each word by one lane. The word that leaves at one end comes in at the other.
    [[nodiscard]] Lanes movedDown() const
    {
        return made([&](Vector& to, int part) { Part::template join<1>(parts_[part], after(part, 1), to); });
    }
    [[nodiscard]] Lanes movedUp() const
    {
        return made([&](Vector& to, int part) {
            Part::template join<Part::lanes - 1>(after(part, partCount - 1), parts_[part], to);
        });
    }

    [[nodiscard]] bool isZero() const
    {
        Vector any{};
        forEachPart([&](int part) { any |= parts_[part]; });
        return hasNoBit(any);
    }
    [[nodiscard]] int bitCount() const
    {
        std::array<std::uint64_t, sizeof parts_ / 8> pieces;
        std::memcpy(&pieces, &parts_, sizeof parts_);
        int count = 0;
        for (const std::uint64_t piece : pieces)
            count += countBits(piece);
        return count;
    }

private:
    static void forEachPart(auto visit)
    {
#pragma GCC unroll 4
        for (int part = 0; part < partCount; ++part)
            visit(part);
    }
    static Lanes made(auto makePart)
    {
        Lanes result;
        forEachPart([&](int part) { makePart(result.parts_[part], part); });
        return result;
    }
    [[nodiscard]] const Vector& after(int part, int steps) const { return parts_[(part + steps) % partCount]; }

    static bool hasNoBit(const Vector& vector)
    {
        std::array<std::uint64_t, (sizeof vector + 7) / 8> pieces{};
        std::memcpy(&pieces, &vector, sizeof vector);
        std::uint64_t any = 0;
        for (const std::uint64_t piece : pieces)
            any |= piece;
        return any == 0;
    }
#if defined(__x86_64__) && defined(__GNUC__)
    /// AVX has one instruction for this, which the compiler does not find by itself.
    [[gnu::target("avx")]] static bool hasNoBit(const Vector& vector)
        requires(bytes == 32)
    {
        using Quads [[gnu::vector_size(32)]] = long long;
        return __builtin_ia32_ptestz256(reinterpret_cast<Quads>(vector), reinterpret_cast<Quads>(vector)) != 0;
    }
#endif

    alignas(bytes) Vector parts_[partCount]{};
};

} // namespace fangkuai
