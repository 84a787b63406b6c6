#pragma once

#include "data/profile/Result.h"
#include "window/board/Theme.h"

#include <QImage>

namespace fangkuai {

/// Paints a result as a picture that the player can share.
struct ResultPicture {
    static constexpr QSize size{1080, 1350};

    const Match& match;
    const Result& result;
    bool isRecord = false;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QImage painted(const Theme& theme) const;
};

} // namespace fangkuai
