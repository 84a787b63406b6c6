#pragma once

#include "data/formats/Fumen.h"
#include "data/formats/FumenComments.h"
#include "data/formats/FumenField.h"

namespace fangkuai {

/// Reads a fumen page by page, up to its end, its first fault or one of Fumen's limits.
class FumenReader {
    Q_DECLARE_TR_FUNCTIONS(FumenReader)

public:
    explicit FumenReader(const QString& text);

    /// Returns the next page, or nothing at the end or after a failure().
    std::optional<FumenPage> next();
    /// Call this instead of next() to read only the first field. Of the rest, it needs just the digits of an action.
    FumenField firstField();
    /// Returns the first fault that was met, if any.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    void findData(const QString& text);
    void collectDigits(QStringView text);
    [[nodiscard]] bool isAtSpaceOrEnd() const;
    [[nodiscard]] bool hasAnotherPage() const;
    std::optional<FumenPage> readPage();
    /// Reads a page's field. Returns true if it is a single run with no change, which a count of such pages follows.
    bool readRuns();
    QString readComment();
    /// Returns 0 once there has been a failure.
    int readNumber(int digitCount);
    bool hasRoomFor(int digitCount);
    void fail(const QString& message);
    void failAtLastNumber(const QString& cause);

    /// The digits of the fumen. Words that follow it consist of digits too, so they are included.
    QString data_;
    /// The positions in data_ before which the text had white space, in order.
    QList<qsizetype> spaces_;
    /// The character that ended the data, or null if the text ended.
    QChar endedBy_;
    qsizetype position_ = 0;
    qsizetype pageAt_ = 0;
    qsizetype lastNumberAt_ = 0;
    fumen::Grid grid_{Fumen::rows};
    std::optional<Failure> failure_;

    int pageNumber_ = 1;
    FumenField field_;
    int pagesWithoutRuns_ = 0;
    FumenComments comments_;
    qsizetype commentText_ = 0;
};

} // namespace fangkuai
