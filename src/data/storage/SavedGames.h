#pragma once

#include "data/profile/Result.h"
#include "data/storage/Journal.h"
#include "data/storage/Paths.h"
#include "game/replay/Playthrough.h"

#include <map>
#include <memory>

namespace fangkuai {

/// An unfinished game, which no other running copy can take while this one runs.
struct SavedGame {
    QString id;
    Playthrough playthrough;
};

/// The folder of games that are not filed yet, and the journals in it that this running copy has locked.
class SavedGames {
    Q_DECLARE_TR_FUNCTIONS(SavedGames)

public:
    struct SearchResult {
        std::optional<SavedGame> newest;
        /// The games that ended just before a crash, or while the disk was full, and still have to be filed.
        QList<FinishedGame> unfiled;
        QStringList notices;
    };

    explicit SavedGames(Paths paths) : paths_(std::move(paths)) {}

    /// Looks through the games that no running copy has locked, and locks those that it returns.
    SearchResult search();

    /// Returns the journal of the game with this \a id, creating it if it is new.
    Journal& journal(const QString& id);
    void remove(const QString& id);
    /// Brings the files of all our journals up to date.
    WriteFailure save();
    /// Returns the unfinished games whose journals the last save() could not write.
    [[nodiscard]] QList<SavedGame> unsaved() const;

private:
    [[nodiscard]] QStringList namesInFolder() const;
    bool recover(Journal& journal, const QString& id, SearchResult& found);
    void skip(const QString& id, const QString& notice, SearchResult& found);
    [[nodiscard]] std::optional<Result> storedResult(const QString& id) const;
    [[nodiscard]] QString keepFirstPart(Journal& journal, const QString& id) const;
    [[nodiscard]] static QString setAside(Journal& journal, const Failure& failure);

    Paths paths_;
    std::map<QString, std::unique_ptr<Journal>> journals_;
    /// The ids that search() leaves out, because the player was told that they cannot go on, or removing them failed.
    QStringList skipped_;
};

} // namespace fangkuai
