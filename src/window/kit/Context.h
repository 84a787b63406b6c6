#pragma once

namespace fangkuai {

namespace net {
class Lobby;
}
class Achievements;
class Appearance;
class Archive;
class AssignmentRunner;
class BackgroundReview;
class Clock;
class Gamepads;
class ImportReview;
class PastFeats;
class Preferences;
class Profiles;
class ProgressStore;
class Quiz;
class ReplayPlayer;
class Session;
struct PracticeMode;

/// The services from which pages are wired, and which outlive them. Most are the current player's, so all
/// pages are built anew when that player changes. A page hands each of its panels only the services that the panel
/// uses.
struct Context {
    const Clock& clock;
    Profiles& profiles;
    Preferences& preferences;
    Archive& archive;
    ProgressStore& progressStore;
    Appearance& appearance;
    Session& session;
    PracticeMode& practiceMode;
    BackgroundReview& backgroundReview;
    ImportReview& importReview;
    AssignmentRunner& assignmentRunner;
    Quiz& quiz;
    const Achievements& achievements;
    PastFeats& pastFeats;
    ReplayPlayer& replayPlayer;
    Gamepads& gamepads;
    net::Lobby& lobby;
};

} // namespace fangkuai
