#pragma once

#include "ai/solver/Pattern.h"
#include "base/Text.h"

#include <QCoreApplication>

namespace fangkuai::cli {

/// Holds one input line of `fangkuai-cli pc`.
class PcQuestion {
    Q_DECLARE_TR_FUNCTIONS(PcQuestion)

public:
    static OrFailure<PcQuestion> fromJson(const QByteArray& line);

    Field field;
    int rows = 0;
    solver::Pattern pattern;

private:
    static QString messageOf(const solver::Pattern::Error& error);
};

} // namespace fangkuai::cli
