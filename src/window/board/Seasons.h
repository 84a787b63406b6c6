#pragma once

#include "window/board/Theme.h"

namespace fangkuai {

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };

/// The colours of one landscape.
struct Inks {
    // Text may stand on any of these, and on any mix of them.
    QColor zenith;
    QColor haze;
    QColor farHill;
    QColor hill;
    QColor paleFlower;

    // These are kept to the lower third.
    QColor mist;
    QColor water;
    QColor shore;
    QColor brush;
    QColor flower;

    /// The sun on paper, which is pale enough for text; the moon at night, which is not.
    QColor orb;
};

/// Level 1 is spring.
Season seasonOf(int level);
Inks inksOf(Theme::Scenery scenery, Season season);

} // namespace fangkuai
