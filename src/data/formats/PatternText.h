#pragma once

#include "ai/solver/Pattern.h"
#include "base/Text.h"

#include <QCoreApplication>

namespace fangkuai {

/// Reads a pattern of queues as people type it, and words what is wrong with one.
class PatternText {
    Q_DECLARE_TR_FUNCTIONS(PatternText)

public:
    static OrFailure<solver::Pattern> read(const QString& text);
    /// Returns the lines of a pattern file joined as one pattern, without the comments that begin with `#`.
    static QString onOneLine(QString text);

private:
    static QString messageOf(const solver::Pattern::Error& error);
};

} // namespace fangkuai
