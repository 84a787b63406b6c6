#pragma once

#include "data/content/OpenerBook.h"

namespace fangkuai {

struct LearningProgress;
struct OwnOpener;

/// `OpenerLibrary` has all openers that one player can drill: those of the book, and their own.
class OpenerLibrary {
public:
    using Pages = std::vector<content::OpenerPage>;

    /// A choice takes at least this many known openers.
    static constexpr int fewestToChooseFrom = 2;

    explicit OpenerLibrary(const LearningProgress& learning) : learning_(learning) {}

    static content::OpenerPage pageOf(const QString& name, const OwnOpener& own);

    [[nodiscard]] Pages own() const;
    [[nodiscard]] std::optional<content::OpenerPage> pageWithId(const QString& id) const;
    /// Returns the known openers that begin with the first bag.
    [[nodiscard]] Pages toChooseFrom() const;
    [[nodiscard]] int fluencyIn(const content::OpenerPage& page) const;

private:
    [[nodiscard]] Pages all() const;

    const LearningProgress& learning_;
};

} // namespace fangkuai
