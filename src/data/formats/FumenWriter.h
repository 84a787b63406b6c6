#pragma once

#include "data/formats/Fumen.h"
#include "data/formats/FumenComments.h"
#include "data/formats/FumenField.h"

namespace fangkuai {

/// Writes a fumen page by page. Each page is stored as its difference from what the page before passes on.
class FumenWriter {
    Q_DECLARE_TR_FUNCTIONS(FumenWriter)

public:
    void add(FumenPage page);
    /// Whether any two more pages would stay within Fumen's limits on pages and text.
    [[nodiscard]] bool hasRoomForTwo() const;
    [[nodiscard]] QString text() const;

private:
    static void cropToField(FumenPage& page);
    void writeRuns(const FumenField& field);
    void writeComment(const QString& escaped);
    void writeNumber(int number, int digitCount);

    QString data_;
    int pages_ = 0;
    FumenField field_;
    /// The index of the digit that counts the following pages with an unchanged field, while it can count one more.
    std::optional<qsizetype> skipDigitAt_;
    FumenComments comments_;
};

} // namespace fangkuai
