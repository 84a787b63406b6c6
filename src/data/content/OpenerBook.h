#pragma once

#include "ai/coach/OpenerIndex.h"
#include "ai/exercises/Opener.h"
#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct OpenerPage {
    exercises::Opener opener;
    LocalizedText name;
    /// A sentence or two: what it leads to, and what to look for in the bag.
    LocalizedText text;
    /// Of each of the opener's variants; empty where it has only one.
    std::vector<LocalizedText> variantNames;
    /// Rows of piece letters, for paintMosaic().
    QStringList picture;
    /// Of all first bags, those that can build it one way or another.
    double buildablePercent = 0;
};

struct OpenerBook {
    /// The easiest comes first.
    std::vector<OpenerPage> pages;
    /// Whose shapes and figures these are.
    LocalizedText credit;
};

/// Read from the resources at the first call.
const OpenerBook& openerBook();
/// The openers of the book, as the coach needs them. It is built at the first call.
const coach::OpenerIndex& openerIndex();

} // namespace fangkuai::content
