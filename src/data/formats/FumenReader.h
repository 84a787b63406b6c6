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

    /// None at the end, or with a failure().
    std::optional<FumenPage> next();
    /// In place of next(). It asks no more of the rest than that there is room for an action.
    FumenField firstField();
    /// The first fault that has been met.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    void findData(const QString& text);
    void collectDigits(QStringView text);
    [[nodiscard]] bool isAtSpaceOrEnd() const;
    [[nodiscard]] bool hasAnotherPage() const;
    std::optional<FumenPage> readPage();
    /// Returns whether one run has left it all as it was.
    bool readRuns();
    QString readComment();
    /// 0 once there is a failure.
    int readNumber(int digitCount);
    bool hasRoomFor(int digitCount);
    void fail(const QString& message);
    void failAtLastNumber(const QString& cause);

    /// Only digits. Words that follow the fumen are among them until the pages have been read.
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
