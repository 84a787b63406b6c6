#pragma once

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

    /// Returns the latest game that waits to be continued, or null if there is none.
    [[nodiscard]] const Playthrough* savedGame() const { return saved_.empty() ? nullptr : &saved_.back().playthrough; }
    /// Searches the disk for an unfinished game unless one waits already. savedGameFound() follows if it finds one.
    void lookForSavedGame();
    void discardSavedGame();
    /// Hands the saved game to the engine.
    void resumeSavedGame();
    /// Stops the engine. A game that was underway becomes the saved game, if anything was played in it.
    void suspend();
    /// Files the finished games of \a rescue, and makes its others saved games. No game may be underway.
    void restore(const Rescue& rescue);

signals:
    void savedGameFound();
    /// Emitted when a game ends. The result's id is empty if the game was not recorded.
    void finished(const fangkuai::Result& result);

private:
    struct Recording {
        QString id;
        /// How many entries of the log the journal has, or nothing if it must be written from its header on.
        std::optional<std::size_t> entries{};
    };

    void receive(std::optional<SavedGame> found);
    void begin();
    void write();
    void file();
    [[nodiscard]] QString playerName() const;

    GameEngine& engine_;
    Archive& archive_;
    const Preferences& preferences_;
    std::optional<Recording> recording_;
    /// The recording that begin() continues when the engine adopts a saved game.
    std::optional<Recording> resumed_;
    /// The games that wait to be continued, oldest first.
    std::vector<SavedGame> saved_;
    bool searching_ = false;
};

} // namespace fangkuai
