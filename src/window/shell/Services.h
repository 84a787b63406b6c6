#pragma once

#include "data/storage/Profiles.h"
#include "platform/input/Gamepads.h"
#include "platform/net/Lobby.h"
#include "play/replays/ReplayPlayer.h"
#include "window/kit/Appearance.h"
#include "window/kit/Context.h"
#include "window/shell/PlayerServices.h"

namespace fangkuai {

/// Leaves any network match, tries once more to write all that is unsaved, and waits for the writes to finish. Returns
/// the first failure.
WriteFailure finishSaving(const Context& context);

/// Owns the services that the window uses. Tests pass in their own folders and clock.
class Services : public QObject {
    Q_OBJECT

public:
    explicit Services(const Paths& paths, const Clock& clock = systemClock(), std::optional<Language> language = {},
                      const net::Config& network = {});

    /// The context holds until playerAboutToChange().
    [[nodiscard]] Context context();

signals:
    void playerAboutToChange();
    /// context() now has the services of another player.
    void playerChanged();

private:
    void buildPlayerServices();

    const Clock& clock_;
    Profiles profiles_;
    Appearance appearance_;
    std::unique_ptr<PlayerServices> player_;
    ReplayPlayer replayPlayer_;
    Gamepads gamepads_;
    net::Lobby lobby_;
};

} // namespace fangkuai
