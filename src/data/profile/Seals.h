#pragma once

#include "data/profile/Feats.h"

#include <QList>
#include <QString>

#include <optional>
#include <span>

namespace fangkuai {

/// A seal of the album. Seals follow from the feats, and are never stored.
struct Seal {
    Feat feat = Feat::Games;
    int needed = 1;
    /// The untranslated words that are carved in it.
    const char* words = nullptr;

    [[nodiscard]] QString inscription() const;
    [[nodiscard]] bool isEarnedBy(const Feats& feats) const { return feats[feat] >= needed; }

    /// Whether the way to it can be told as so many of so many.
    [[nodiscard]] bool isCount() const
    {
        return needed > 1 && feat != Feat::Medal && feat != Feat::Animal && feat != Feat::Combo;
    }

    friend bool operator==(const Seal&, const Seal&) = default;
};

/// Returns the seals in the order of the album.
std::span<const Seal> allSeals();
QList<Seal> sealsEarnedBetween(const Feats& before, const Feats& after);
/// Returns the unearned seal that is nearest among those whose count has grown, or nothing if none has.
std::optional<Seal> sealApproachedBetween(const Feats& before, const Feats& after);

} // namespace fangkuai
