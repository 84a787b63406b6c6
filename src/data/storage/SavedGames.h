#pragma once

#include "data/storage/FinishedGame.h"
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
        /// The games that can be continued, the most recently played last.
        QList<SavedGame> unfinished;
        /// The games that ended just before a crash, or while the disk was full, and still have to be filed.
        QList<FinishedGame> unfiled;
        QStringList notices;
    };

    explicit SavedGames(Paths paths) : paths_(std::move(paths)) {}

    /// Looks through the games that no running copy has locked, and locks those that it returns. Finished ones are
    /// signed with \a playerName.
    SearchResult search(const QString& playerName);
    /// Unlocks the unfinished games, so that the next search() finds them again, here or in another running copy.
    void release();
    /// Brings back the \a text of a game that could not be written, unless its journal has more of the game. The next
    /// search() finds it if it is unfinished.
    void restore(const QString& id, const QByteArray& text);

    /// Returns the journal of the game with this \a id, creating it if it is new.
    Journal& journal(const QString& id);
    void remove(const QString& id);
    /// Brings the files of all our journals up to date.
    WriteFailure save();
    /// Returns the unfinished games whose journals the last save() could not write.
    [[nodiscard]] QList<SavedGame> unsaved() const;

private:
    [[nodiscard]] QStringList namesInFolder() const;
    bool recover(Journal& journal, const QString& id, const Player& player, SearchResult& found);
    [[nodiscard]] std::optional<SavedGame> unfinishedGame(const QString& id) const;
    void skip(const QString& id, const QString& notice, SearchResult& found);
    [[nodiscard]] std::optional<Result> storedResult(const QString& id) const;
    [[nodiscard]] QString keepFirstPart(Journal& journal, const QString& id) const;
    [[nodiscard]] static QString setAside(Journal& journal, const Failure& failure);

    Paths paths_;
    std::map<QString, std::unique_ptr<Journal>> journals_;
    /// The ids of the games that were released but could not be written, so that search() must take them from memory.
    QStringList released_;
    /// The ids that search() leaves out, because the player was told that they cannot go on, or removing them failed.
    QStringList skipped_;
};

} // namespace fangkuai
