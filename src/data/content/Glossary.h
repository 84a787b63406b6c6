#pragma once

#include "data/content/Words.h"

#include <QStringList>

namespace fangkuai::course {

struct Term {
    QString id;
    Words name;
    Words meaning;
    /// Rows of piece letters, for paintMosaic().
    QStringList picture;
};

/// In the order in which a new player meets them. Read from the resources at the first call.
const std::vector<Term>& glossary();

} // namespace fangkuai::course
