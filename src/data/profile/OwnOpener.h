#pragma once

#include "ai/exercises/Opener.h"

#include <QString>

namespace fangkuai {

class FieldReader;
class FieldWriter;

/// An opener that the player has pasted.
struct OwnOpener {
    static constexpr int mostKept = 50;
    /// The longest name, in Unicode characters.
    static constexpr qsizetype longestName = 40;

    /// It has no id and no pay-off, and one shape for each bag of a variant.
    exercises::Opener opener{};
    /// How many orders of the first bag can build it. It is stored because counting them takes a while.
    int buildableBags = 0;

    /// Returns the id under which the fluency in the opener of this \a name is kept.
    static QString idFor(const QString& name) { return QStringLiteral("own.") + name; }
    /// Returns nothing if the \a fields of a line in the progress file describe no opener.
    static std::optional<OwnOpener> read(const FieldReader& fields);
    [[nodiscard]] FieldWriter fields() const;

    friend bool operator==(const OwnOpener&, const OwnOpener&) = default;
};

} // namespace fangkuai
