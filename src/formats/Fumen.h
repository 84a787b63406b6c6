#pragma once

#include "core/Board.h"
#include "formats/Text.h"

#include <QCoreApplication>

namespace fangkuai {

/// Version 115 of the text in which players share boards.
class Fumen {
    Q_DECLARE_TR_FUNCTIONS(Fumen)

public:
    /// The format has no room for rows above these.
    static constexpr int rows = 23;

    /// The field of the first page. \a text may be a whole URL.
    static OrFailure<Board> read(const QString& text);
    static QString write(const Board& board);
};

} // namespace fangkuai
