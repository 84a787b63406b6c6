#pragma once

namespace fangkuai {

namespace net {
class Lobby;
}
class Appearance;
class Archive;
class Clock;
class Gamepads;
class ProgressStore;
class Preferences;
class Quiz;
class ReplayPlayer;
class Session;
class AssignmentRunner;

/// What pages and dialogs work with. All of it outlives them.
struct Context {
    const Clock& clock;
    Preferences& preferences;
    Archive& archive;
    ProgressStore& progressStore;
    Appearance& appearance;
    Session& session;
    AssignmentRunner& assignmentRunner;
    Quiz& quiz;
    ReplayPlayer& replayPlayer;
    Gamepads& gamepads;
    net::Lobby& lobby;
};

} // namespace fangkuai
