#pragma once

namespace fangkuai {

namespace net {
class Lobby;
}
class Appearance;
class Archive;
class Clock;
class Gamepads;
class Notebook;
class Preferences;
class Quiz;
class ReplayPlayer;
class Session;
class Tutor;

/// What pages and dialogs work with. All of it outlives them.
struct Context {
    const Clock& clock;
    Preferences& preferences;
    Archive& archive;
    Notebook& notebook;
    Appearance& appearance;
    Session& session;
    Tutor& tutor;
    Quiz& quiz;
    ReplayPlayer& replayPlayer;
    Gamepads& gamepads;
    net::Lobby& lobby;
};

} // namespace fangkuai
