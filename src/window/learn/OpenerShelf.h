#pragma once

#include "play/training/OpenerLibrary.h"
#include "window/learn/Shelves.h"

namespace fangkuai {

/// `OpenerShelf` builds the sections of the Openers tab: the book, the choice among openers, and the player's own.
class OpenerShelf {
    Q_DECLARE_TR_FUNCTIONS(OpenerShelf)

public:
    /// \a latest is what the player has just worked on, if anything.
    static Shelves::Sections of(const LearningProgress& learning, const std::optional<Assignment>& latest);

private:
    static Shelf::Item itemOf(const content::OpenerPage& page, int fluency, const std::optional<Assignment>& latest);
    static Shelf::Item choice(const OpenerLibrary& library, const std::optional<Assignment>& latest);
    static QString fluencyText(int fluency);
};

} // namespace fangkuai
