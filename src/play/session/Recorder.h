#pragma once

#include "data/storage/Archive.h"
#include "play/engine/GameEngine.h"

namespace fangkuai {

class Preferences;

/// Journals an engine's game as it is played, files it when it ends, and holds the games that wait to be continued.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(GameEngine& engine, Archive& archive, const Preferences& preferences, QObject* parent = nullptr);

    /// A game that the computer plays alone is not recorded.
    [[nodiscard]] bool isRecording() const { return recording_.has_value(); }

    /// The latest, or null if none waits.
    [[nodiscard]] const Playthrough* savedGame() const { return saved_.empty() ? nullptr : &saved_.back().playthrough; }
    /// If none waits, savedGameFound() may follow.
    void lookForSavedGame();
    void discardSavedGame();
    /// Hands the saved game to the engine.
    void resumeSavedGame();
    /// Stops the engine. A game that was underway becomes the saved one.
    void shelve();
    /// Files the finished games, and makes the others saved ones. No game may be underway.
    void restore(const Rescue& rescue);

signals:
    void savedGameFound();
    /// The id is empty if the game was not kept.
    void finished(const fangkuai::Result& result);

private:
    struct Recording {
        QString id;
        /// How much of the log its journal has. None if the journal is to be written afresh.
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
    /// For the game that is about to be adopted.
    std::optional<Recording> resumed_;
    /// Oldest first.
    std::vector<SavedGame> saved_;
    bool searching_ = false;
};

} // namespace fangkuai
