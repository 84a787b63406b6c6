#pragma once

#include "engine/GameEngine.h"
#include "storage/Archive.h"

namespace fangkuai {

class Preferences;

/// Journals an engine's game as it is played, files it when it ends, and holds the game that waits to be continued.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(GameEngine& engine, Archive& archive, const Preferences& preferences, QObject* parent = nullptr);

    /// Whether games that start from now on are kept.
    void setEnabled(bool enabled) { enabled_ = enabled; }
    [[nodiscard]] bool isRecording() const { return journal_ != nullptr; }

    /// Null if none waits.
    [[nodiscard]] const Playthrough* savedGame() const { return saved_ ? &saved_->playthrough : nullptr; }
    void lookForSavedGame();
    void discardSavedGame();
    /// Hands the saved game to the engine.
    void resumeSavedGame();
    /// Stops the engine. A game that was underway becomes the saved one.
    void shelve();

signals:
    /// The id is empty if the game was not kept.
    void finished(const fangkuai::Result& result);
    void problem(const QString& message);

private:
    void begin();
    void write();
    void file();

    GameEngine& engine_;
    Archive& archive_;
    const Preferences& preferences_;
    bool enabled_ = true;
    std::unique_ptr<Journal> journal_;
    /// For the game that is about to be adopted.
    std::unique_ptr<Journal> resumedJournal_;
    std::optional<SavedGame> saved_;
    bool warned_ = false;
};

} // namespace fangkuai
