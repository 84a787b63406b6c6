#pragma once

#include "ai/coach/OpenerIndex.h"
#include "ai/exercises/Opener.h"
#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct OpenerPage {
    exercises::Opener opener;
    LocalizedText name;
    /// A sentence or two on what the opener leads to, and what to look for in the bag.
    LocalizedText text{};
    /// The name of each of the opener's variants. The list is empty if it has only one, or is the player's own.
    std::vector<LocalizedText> variantNames{};
    /// An illustration as rows of piece letters, for paintMosaic().
    QStringList picture{};
    /// The share of all first bags with which some variant can be built.
    double buildablePercent = 0;
    /// Whether the player has pasted the opener, which is then in no book.
    bool isOwn = false;

    [[nodiscard]] QString id() const { return QString::fromStdString(opener.id); }
};

struct OpenerBook {
    /// The openers, the easiest first.
    std::vector<OpenerPage> pages;
    /// Credits the people whose shapes and figures these are.
    LocalizedText credit;
};

/// Returns the book, which is read from the resources at the first call.
const OpenerBook& openerBook();
/// Returns the book's openers in the form that the coach needs. The index is built at the first call.
const coach::OpenerIndex& openerIndex();

} // namespace fangkuai::content
