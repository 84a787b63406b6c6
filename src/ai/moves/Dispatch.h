#pragma once

// The packages run on any x86-64, so the compiler may assume no more than SSE2. The few loops that gain from wider
// vectors are compiled twice from the same source, and the processor decides which copy runs.
namespace fangkuai {

#if defined(__x86_64__) && defined(__GNUC__)

/// Every processor with both of these also has the other instructions that withWideVectors() names.
inline bool hasWideVectors()
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

/// Flattening compiles all that \a work calls into this function, and so for its instructions.
template <class Work>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] auto withWideVectors(Work work)
{
    return work();
}

#else

inline bool hasWideVectors()
{
    return false;
}

template <class Work>
auto withWideVectors(Work work)
{
    return work();
}

#endif

/// Calls \a work, compiled for the best instructions that this processor has. It must not be recursive.
template <class Work>
auto withBestInstructions(Work work)
{
    return hasWideVectors() ? withWideVectors(work) : work();
}

} // namespace fangkuai
