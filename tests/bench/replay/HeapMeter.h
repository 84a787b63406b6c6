#pragma once

#include <cstddef>

namespace fangkuai::test {

/// Measures what operator new hands out while it exists. It misses Qt's strings and arrays, which use malloc.
class HeapMeter {
public:
    HeapMeter();

    [[nodiscard]] std::size_t peakBytes() const;

private:
    std::size_t baseline_;
};

} // namespace fangkuai::test
