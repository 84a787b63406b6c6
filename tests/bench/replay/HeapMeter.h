#pragma once

#include <cstddef>

namespace fangkuai::test {

/// Measures what operator new hands out from its construction on. Qt's strings and arrays use malloc, unseen.
class HeapMeter {
public:
    HeapMeter();

    [[nodiscard]] std::size_t peakBytes() const;

private:
    std::size_t baseline_;
};

} // namespace fangkuai::test
