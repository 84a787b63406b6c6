#pragma once

#include "data/profile/GameSlot.h"
#include "data/storage/Archive.h"
#include "play/engine/GameEngine.h"

namespace fangkuai {

class Preferences;

/// Writes an engine's game to its journal as it is played, files it when it ends, and holds the unfinished games that
/// wait to be continued.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(GameEngine& engine, Archive& archive, const Preferences& preferences, QObject* parent = nullptr);

    /// Whether the current game is being recorded. One that the computer plays alone is not.
    [[nodiscard]] bool isRecording() const { return recording_.has_value(); }

    /// Returns the games that wait to be continued, the most recently played last.
    [[nodiscard]] const QList<SavedGame>& savedGames() const { return saved_; }
    /// Returns the latest game that waits in \a slot, or null if there is none.
    [[nodiscard]] const Playthrough* savedGame(GameSlot slot) const;
    /// Searches the disk for more unfinished games. savedGamesFound() follows if it finds any.
    void lookForSavedGames();
    /// Lets go of the saved games, which stay on disk. No game may be underway.
    void releaseSavedGames();
    void discardSavedGame(GameSlot slot);
    /// Hands the game that waits in \a slot to the engine, with its players under the names that \a roster has now.
    void resumeSavedGame(GameSlot slot, const Roster& roster);
    /// Stops the engine. A game that was underway becomes a saved game, if anything was played in it.
    void suspend();

signals:
    void savedGamesFound();
    /// Emitted when a game ends. The result's id is empty if the game was not recorded.
    void finished(const fangkuai::Result& result);

private:
    struct Recording {
        QString id;
        /// How many entries of the log the journal has, or nothing if it must be written from its header on.
        std::optional<std::size_t> entries{};
    };

    void receive(const QList<SavedGame>& found);
    /// Returns the index in `saved_` of the latest game in \a slot, or -1.
    [[nodiscard]] qsizetype indexOf(GameSlot slot) const;
    void begin();
    void write();
    void file();
    [[nodiscard]] Player player() const;

    GameEngine& engine_;
    Archive& archive_;
    const Preferences& preferences_;
    std::optional<Recording> recording_;
    /// The recording that begin() continues when the engine adopts a saved game.
    std::optional<Recording> resumed_;
    QList<SavedGame> saved_;
    /// Receives the answer of a search while one is underway. Resetting it drops that answer.
    std::unique_ptr<QObject> search_;
};

} // namespace fangkuai
