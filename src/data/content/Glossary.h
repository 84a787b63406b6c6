#pragma once

#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct Term {
    QString id;
    LocalizedText name;
    LocalizedText meaning;
    /// An illustration as rows of piece letters, for paintMosaic().
    QStringList picture;
};

/// Returns the terms in the order in which a new player meets them. They are read from the resources at the first call.
const std::vector<Term>& glossary();

} // namespace fangkuai::content
