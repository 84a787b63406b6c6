#pragma once

#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "platform/input/Gamepads.h"
#include "platform/net/Lobby.h"
#include "play/practice/PracticeMode.h"
#include "play/replays/BackgroundReview.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"
#include "window/kit/Appearance.h"
#include "window/kit/Context.h"

namespace fangkuai {

/// Leaves any network match, tries once more to write all that is unsaved, and waits for the writes to finish.
void finishSaving(const Context& context);

/// Owns the services that the window uses. Tests pass in their own folders and clock.
class Services {
public:
    explicit Services(const Paths& paths, const Clock& clock = systemClock(), std::optional<Language> language = {},
                      const net::Config& network = {});

    [[nodiscard]] Context context();

private:
    const Clock& clock_;
    Preferences preferences_;
    Appearance appearance_;
    Archive archive_;
    ProgressStore progressStore_;
    Session session_;
    PracticeMode practiceMode_;
    BackgroundReview backgroundReview_;
    AssignmentRunner assignmentRunner_;
    Quiz quiz_;
    ReplayPlayer replayPlayer_;
    Gamepads gamepads_;
    net::Lobby lobby_;
};

} // namespace fangkuai
