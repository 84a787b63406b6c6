#pragma once

#include "storage/Result.h"
#include "view/Theme.h"

#include <QImage>

namespace fangkuai {

/// A result as a picture to send to a friend.
struct Postcard {
    static constexpr QSize size{1080, 1350};

    const Match& match;
    const Result& result;
    /// Who won. It is left out where nobody does.
    QString outcome;
    bool isRecord = false;

    [[nodiscard]] QImage painted(const Theme& theme) const;
};

} // namespace fangkuai
