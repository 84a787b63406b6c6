#pragma once

#include "play/practice/OddsStudy.h"

#include <QAbstractListModel>

namespace fangkuai {

/// Lists the solutions that a study has found, the few that serve every queue, or the queues that fail.
class OddsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Listing : std::uint8_t { All, Cover, Failing };

    explicit OddsModel(const OddsStudy& study, QObject* parent = nullptr);

    /// Lists anew what the study has now.
    void setListing(Listing listing);

    [[nodiscard]] Listing listing() const { return listing_; }
    [[nodiscard]] const OddsStudy& study() const { return study_; }
    /// Returns the place among all solutions of the one in \a row.
    [[nodiscard]] std::size_t solutionIndexAt(int row) const { return solutions_[row]; }
    [[nodiscard]] const solver::SolutionList::Entry& solutionAt(int row) const;
    [[nodiscard]] const solver::QueueTree::Queue& queueAt(int row) const { return study_.odds()->failing[row]; }
    /// Returns \a queues as a share of the pattern's, which is 0 or 100 % only if it is exactly that.
    [[nodiscard]] QString shareText(int queues) const;
    /// Says which pieces the solution in \a row saves, or nothing if it saves none.
    [[nodiscard]] QString savesText(int row) const;

    struct Export {
        QString text;
        /// A fumen may have no room for all rows.
        int rows = 0;
    };
    /// Returns the solutions as a fumen with a page for each, or the queues as a pattern.
    [[nodiscard]] Export exported() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString summaryOf(int row) const;

    const OddsStudy& study_;
    Listing listing_ = Listing::All;
    std::vector<std::size_t> solutions_;
    int rowCount_ = 0;
};

} // namespace fangkuai
