#pragma once

#include "data/profile/Result.h"
#include "data/storage/IniFile.h"

namespace fangkuai {

/// Every finished game and its review. It is only ever appended to, so its size costs nothing at game over.
class History {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    static constexpr int formatVersion = 1;

    explicit History(QString path) : path_(std::move(path)) {}

    /// Adding a game twice does no harm: reading goes by id.
    WriteFailure add(const Result& result);
    /// For a game that is added already, or will be.
    WriteFailure addReview(const QString& id, const coach::Summary& summary);
    /// Oldest first. Damaged lines are passed over. If \a isWanted is given, only the games whose ids it accepts are
    /// read, and no reviews.
    [[nodiscard]] OrFailure<QList<Result>> results(const std::function<bool(const QString& id)>& isWanted = {}) const;
    /// The ids of those among the \a latest games that have no review, newest first. Reads only the end of the file.
    [[nodiscard]] QStringList unreviewed(int latest) const;

private:
    WriteFailure append(const QString& key, const QString& text);

    QString path_;
};

} // namespace fangkuai
