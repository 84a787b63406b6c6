#pragma once

#include "data/storage/Archive.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"

#include <map>

namespace fangkuai {

/// All that is stored of one player.
struct Profile {
    Profile(const Paths& paths, const BindingCheck& isBinding)
        : preferences(paths, isBinding), archive(paths), progressStore(paths)
    {
    }

    [[nodiscard]] std::array<const SaveWarning*, 3> warnings() const
    {
        return {&archive.warning(), &progressStore.warning(), &preferences.warning()};
    }

    Preferences preferences;
    Archive archive;
    ProgressStore progressStore;
};

/// Adds, renames and removes the players of this computer, and knows whose turn it is.
///
/// A player exists by having a folder, and is described by their own settings, so there is no list that could be lost
/// or disagree with them. A profile is opened when it is first needed. It then stays open, so that whatever a full disk
/// has refused is still tried again while someone else plays.
class Profiles : public QObject {
    Q_OBJECT

public:
    /// Opens the profile of whoever played last, and lists the others in the background.
    explicit Profiles(Paths paths, BindingCheck isBinding = {}, QObject* parent = nullptr);
    ~Profiles() override;

    [[nodiscard]] const Roster& roster() const { return roster_; }
    /// Lists the players again in the background, to pick up what other running copies have changed.
    void reloadRoster();
    /// Blocks until the players have been listed. Only a launch that must know them all may call it.
    void awaitRoster() { worker_.finish(); }

    [[nodiscard]] Profile& current() const { return *opened_.at(roster_.currentId()); }
    void switchTo(const PlayerId& id);

    // Those of the following that can be refused return the reason.

    /// Switches to the player of this \a name, adding them or bringing them back if need be. It blocks, as
    /// awaitRoster() does.
    [[nodiscard]] std::optional<Failure> switchToNamed(const QString& name);
    /// Adds a player and switches to them.
    [[nodiscard]] std::optional<Failure> add(const QString& name);
    /// Renames the current player, together with their records and tallies.
    [[nodiscard]] std::optional<Failure> rename(const QString& name);
    /// Marks the current player as removed, and switches to another. The last player is never removed.
    void removeCurrent();
    /// Brings back a removed player and switches to them. They get a number if their name has been taken meanwhile.
    [[nodiscard]] std::optional<Failure> bringBack(const PlayerId& id);

    /// Counts a finished match in the tallies of the current player, and of each other player who had a seat.
    void noteMatch(const Match& match);
    /// Returns the progress of the player who has \a seat, or null if no player of this computer has it.
    [[nodiscard]] ProgressStore* progressAt(const Seating& seating, Seat seat);
    /// Returns the tallies that have every match between those in \a seating. rivalriesChanged() follows if they are
    /// still being read.
    [[nodiscard]] const Rivalries& rivalriesOf(const Seating& seating);

    /// Tries once more to write all that is unsaved, and waits for that. Returns the first failure.
    WriteFailure finishSaving();
    /// Returns all that could not be written. It blocks, as finishSaving() does.
    [[nodiscard]] Rescue rescue();
    void restore(const Rescue& rescue);

signals:
    /// The current profile is about to change, and whatever uses it must let go of it.
    void aboutToSwitch();
    void switched();
    void rosterChanged();
    void rivalriesChanged();
    /// Carries a message from any open profile that should be shown once.
    void notice(const QString& message);
    /// Passes on SaveWarning::changed() from any open profile.
    void warningChanged(const QString& before, const QString& now);

private:
    Profile& open(const PlayerId& id);
    void openLastPlayer();
    [[nodiscard]] static Failure noRoom();
    void setListed(const QList<Player>& listed);
    void updateRoster(Roster roster);

    Paths paths_;
    BindingCheck isBinding_;
    bool isFirstLaunch_;
    Roster roster_;
    std::map<PlayerId, std::unique_ptr<Profile>> opened_;
    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
