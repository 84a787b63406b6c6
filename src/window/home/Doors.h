#pragma once

#include "window/kit/Location.h"

#include <QCoreApplication>

namespace fangkuai {

struct Options;

/// One of the ways that lead on from the home page.
struct Door {
    Location location;
    /// The picture is written as rows of piece letters, with spaces between the rows.
    const char* picture = nullptr;
    QString name;
    QString description;
};

class Doors {
    Q_DECLARE_TR_FUNCTIONS(Doors)

public:
    static constexpr auto matchPicture = "Z...J ..... ZZ.JJ ZZ.JJ ZZ.JJ";
    static constexpr auto learnPicture = "..O.. OOOOO .OOO. .OOO. O...O";

    /// The row has room for six, even in the narrowest window.
    static QList<Door> all(const Options& options);
};

} // namespace fangkuai
