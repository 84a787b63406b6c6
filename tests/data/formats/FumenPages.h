#pragma once

#include "data/formats/Fumen.h"

namespace fangkuai::test {

using Pages = std::vector<FumenPage>;

/// Returns the pages of a fumen that must be valid.
inline Pages pagesOf(const QString& text)
{
    OrFailure<Pages> read = Fumen::readPages(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        qFatal("%s", qPrintable(failure->message));
    return std::get<Pages>(std::move(read));
}

} // namespace fangkuai::test
