#pragma once

#include "data/formats/ReplayFile.h"

namespace fangkuai::test {

/// A way to fill a Practice replay with as little text for each step as can be.
struct DenseReplay {
    const char* name;
    void (*step)(Playthrough&);

    /// Returns a replay with as many steps as fit in \a size bytes.
    [[nodiscard]] QByteArray text(qsizetype size) const;
};

std::span<const DenseReplay> denseReplays();

} // namespace fangkuai::test
