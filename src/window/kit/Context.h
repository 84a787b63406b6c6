#pragma once

namespace fangkuai {

class Appearance;
class Archive;
class Clock;
class Gamepads;
class Preferences;
class ReplayPlayer;
class Session;

/// What pages and dialogs work with. All of it outlives them.
struct Context {
    const Clock& clock;
    Preferences& preferences;
    Archive& archive;
    Appearance& appearance;
    Session& session;
    ReplayPlayer& replayPlayer;
    Gamepads& gamepads;
};

} // namespace fangkuai
