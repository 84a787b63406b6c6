#pragma once

#include "storage/IniFile.h"
#include "storage/Result.h"

namespace fangkuai {

/// Every finished game, for the statistics. It is only ever appended to, so its size costs nothing at game over.
class History {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    static constexpr int formatVersion = 1;

    explicit History(QString path) : path_(std::move(path)) {}

    /// Adding a game twice does no harm: reading goes by id.
    WriteFailure add(const Result& result);
    /// Oldest first; if \a isWanted is given, only those whose ids it accepts. Damaged lines are passed over.
    [[nodiscard]] OrFailure<QList<Result>> results(const std::function<bool(const QString& id)>& isWanted = {}) const;

private:
    QString path_;
};

} // namespace fangkuai
