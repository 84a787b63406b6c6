#pragma once

#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct Term {
    QString id;
    LocalizedText name;
    LocalizedText meaning;
    /// Rows of piece letters, for paintMosaic().
    QStringList picture;
};

/// In the order in which a new player meets them. Read from the resources at the first call.
const std::vector<Term>& glossary();

} // namespace fangkuai::content
