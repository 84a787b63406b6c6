#pragma once

#include "window/board/Theme.h"

namespace fangkuai {

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };

/// Holds the colours of one landscape.
struct Inks {
    // Text is readable on any of these five, and on any mix of them.
    QColor zenith;
    QColor haze;
    QColor farHill;
    QColor hill;
    QColor paleFlower;

    // These five are used only in the lower third.
    QColor mist;
    QColor water;
    QColor shore;
    QColor brush;
    QColor flower;

    /// The sun is pale enough to lie behind text, but the moon of the night scenery is not.
    QColor orb;
};

/// Level 1 is spring, and each further level is the next season.
Season seasonOf(int level);
Inks inksOf(Theme::Scenery scenery, Season season);

} // namespace fangkuai
