#include "fuzz/Targets.h"

#include <QtGlobal>

// The build names the target. The linter reads this file without one.
#ifndef FANGKUAI_FUZZ_TARGET
#define FANGKUAI_FUZZ_TARGET fuzzReplay
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const fangkuai::test::Breach breach = fangkuai::test::FANGKUAI_FUZZ_TARGET(input))
        qFatal("%s", breach->c_str());
    return 0;
}
