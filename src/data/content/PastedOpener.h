#pragma once

#include "ai/exercises/Opener.h"
#include "data/content/DrawnSteps.h"

#include <QStringList>

#include <stop_token>

namespace fangkuai::content {

/// `PastedOpener` is the opener that a fumen shows, whether in a picture for each bag or piece by piece.
class PastedOpener {
    Q_DECLARE_TR_FUNCTIONS(PastedOpener)

public:
    static constexpr int longestText = 20'000;
    static constexpr int mostPages = 100;
    static constexpr int mostBags = 6;
    static constexpr int mostVariants = 12;

    /// Reads the first fumen in \a text. That is quick, and uses QRegularExpression, which no Worker may.
    static OrFailure<PastedOpener> read(const QString& text);

    [[nodiscard]] const exercises::Opener& opener() const { return opener_; }
    /// Returns the first comment that is no quiz, which often names the opener.
    [[nodiscard]] const QString& comment() const { return comment_; }
    /// Returns a sentence for the player about each thing that was left out or that they may not expect.
    [[nodiscard]] const QStringList& notes() const { return notes_; }
    /// Returns how many first bags can build the opener, or why it cannot be drilled. This takes a search.
    [[nodiscard]] OrFailure<int> countBags(const std::stop_token& stop = {}) const;

private:
    /// The pages from which the shape of one bag was taken.
    using PageRange = Range<int>;

    [[nodiscard]] OrFailure<std::vector<FumenPage>> readPages(const QString& text);
    [[nodiscard]] std::optional<Failure> readSteps(std::vector<FumenPage> pages);
    [[nodiscard]] std::optional<Failure> addVariant(std::span<const DrawnSteps::Step> path);
    [[nodiscard]] std::optional<Failure> check(std::size_t variant, const std::stop_token& stop) const;
    [[nodiscard]] static QString pagesText(PageRange pages);

    exercises::Opener opener_;
    /// This has an entry for each bag of each variant.
    std::vector<std::vector<PageRange>> pages_;
    QString comment_;
    QStringList notes_;
};

} // namespace fangkuai::content
