#pragma once

#include "ai/coach/Review.h"
#include "base/Worker.h"
#include "data/import/ImportedFile.h"
#include "data/profile/Result.h"

#include <deque>

namespace fangkuai {

class Archive;
class Preferences;

/// Reviews the player's own games from imported files in the background, and adds each to their history once. Quitting
/// drops those that still wait, and opening the file again takes them up.
class ImportReview : public QObject {
    Q_OBJECT

public:
    ImportReview(const Preferences& preferences, Archive& archive, QObject* parent = nullptr);

    /// Takes the games of \a file that have the player's online name. It does nothing until they have said what that
    /// is.
    void noteFile(const SharedImport& file);
    [[nodiscard]] bool isIdle() const { return waiting_.empty(); }

signals:
    void reviewed(const fangkuai::coach::Review& review);

private:
    struct WaitingGame {
        Result result;
        std::shared_ptr<const Transcript> transcript;
    };

    void add(const std::vector<WaitingGame>& games, const QStringList& wantedIds);
    void reviewFirst();

    const Preferences& preferences_;
    Archive& archive_;
    /// The first game is being reviewed.
    std::deque<WaitingGame> waiting_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
