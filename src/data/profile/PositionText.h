#pragma once

#include "ai/coach/Problem.h"
#include "game/core/Setup.h"

#include <QMap>
#include <QString>

namespace fangkuai {

/// How a board and its pieces are spelled in the fields of a line.
class PositionText {
public:
    /// A line's values by their names.
    using Fields = QMap<QString, QString>;

    static Fields spell(const StartingPosition& start);
    static Fields spell(const coach::Problem& problem);

    /// None if the fields make no sense.
    static std::optional<StartingPosition> start(const Fields& fields);
    /// None unless it is valid.
    static std::optional<coach::Problem> problem(const Fields& fields);
    /// As a later version may write.
    static bool namesUnknownGame(const Fields& fields);
};

} // namespace fangkuai
