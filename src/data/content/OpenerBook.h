#pragma once

#include "data/content/Words.h"
#include "ai/exercises/Opener.h"

#include <QStringList>

namespace fangkuai::course {

struct OpenerPage {
    learn::Opener opener;
    Words name;
    /// A sentence or two: what it leads to, and what to look for in the bag.
    Words text;
    /// Of each of the opener's variants; empty where it has only one.
    std::vector<Words> variantNames;
    /// Rows of piece letters, for paintMosaic().
    QStringList picture;
    /// Of all first bags, those that can build it one way or another.
    double buildablePercent = 0;
};

struct OpenerBook {
    /// The easiest comes first.
    std::vector<OpenerPage> pages;
    /// Whose shapes and figures these are.
    Words credit;
};

/// Read from the resources at the first call.
const OpenerBook& openerBook();

} // namespace fangkuai::course
