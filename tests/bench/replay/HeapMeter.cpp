#include "bench/replay/HeapMeter.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

/// Each block's size is stored in front of it, because not every operator delete is told the size.
struct alignas(std::max_align_t) Header {
    std::size_t size;
};

// These are atomic because Qt's test library has a thread of its own, which allocates too.
std::atomic<std::size_t> inUse = 0;
std::atomic<std::size_t> peak = 0;

} // namespace

void* operator new(std::size_t size)
{
    void* block = std::malloc(sizeof(Header) + size);
    if (block == nullptr)
        throw std::bad_alloc();
    peak = std::max(peak.load(), inUse += size);
    return new (block) Header{size} + 1;
}

void operator delete(void* memory) noexcept
{
    if (memory == nullptr)
        return;
    Header* header = static_cast<Header*>(memory) - 1;
    inUse -= header->size;
    std::free(header);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    operator delete(memory);
}

namespace fangkuai::test {

HeapMeter::HeapMeter() : baseline_(inUse)
{
    peak = baseline_;
}

std::size_t HeapMeter::peakBytes() const
{
    return peak - baseline_;
}

} // namespace fangkuai::test
