#pragma once

#include "data/profile/Result.h"
#include "data/storage/IniFile.h"

namespace fangkuai {

/// The file of every finished game and its review. It is only appended to, so its size costs nothing at game over.
class History {
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    static constexpr int formatVersion = 1;

    explicit History(QString path) : path_(std::move(path)) {}

    /// Adding a game twice does no harm, because only the first line with each id is read.
    WriteFailure add(const Result& result);
    /// Stores the review of a game, which may be added before or after it.
    WriteFailure addReview(const QString& id, const coach::Summary& summary);
    /// Returns the games, oldest first, skipping damaged lines. If \a isWanted is given, it reads only the games whose
    /// ids that accepts, and no reviews.
    [[nodiscard]] OrFailure<QList<Result>> results(const std::function<bool(const QString& id)>& isWanted = {}) const;
    /// Returns the ids of those \a latest games that have no review, newest first. It reads only the end of the file.
    [[nodiscard]] QStringList unreviewed(int latest) const;

private:
    WriteFailure append(const QString& key, const QString& text);

    QString path_;
};

} // namespace fangkuai
