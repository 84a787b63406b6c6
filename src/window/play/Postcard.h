#pragma once

#include "storage/Result.h"
#include "view/Theme.h"

#include <QImage>

namespace fangkuai {

/// A result as a picture to send to a friend.
class Postcard {
public:
    static constexpr QSize size{1080, 1350};

    struct Subject {
        const Match& match;
        const Result& result;
        QString outcome;
        bool isRecord = false;
    };

    static QImage of(const Subject& subject, const Theme& theme);

private:
    static void paintFigures(QPainter& painter, QRect column, const Subject& subject, const Theme& theme);
};

} // namespace fangkuai
