#pragma once

#include "ai/solver/Pattern.h"
#include "base/Text.h"

#include <QCoreApplication>

class QJsonObject;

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
    static OrFailure<Board> boardIn(const QJsonObject& object);
};

} // namespace fangkuai::cli
