#include "window/shell/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language, const net::Config& network)
    : clock_(clock),
      profiles_(paths, Bindings::isValidEntry),
      appearance_(profiles_.current().preferences, language),
      replayPlayer_(clock),
      lobby_(network)
{
    buildPlayerServices();
    connect(&profiles_, &Profiles::aboutToSwitch, this, [this] {
        player_->session.releaseGames();
        emit playerAboutToChange();
    });
    connect(&profiles_, &Profiles::switched, this, [this] {
        buildPlayerServices();
        appearance_.follow(profiles_.current().preferences);
        emit playerChanged();
    });
}

void Services::buildPlayerServices()
{
    player_ = std::make_unique<PlayerServices>(profiles_, clock_);
    Session& session = player_->session;
    session.input().setPadCount(gamepads_.count());
    connect(&lobby_, &net::Lobby::paired, &session,
            [&session](net::Pairing& pairing) { session.playRemote(std::move(pairing)); });
    // An exercise that is reached with a gamepad names the gamepad's buttons from its start.
    for (TrainingInput* input :
         {&player_->assignmentRunner.exerciseRunner().board().input(), &player_->quiz.board().input()})
        connect(&gamepads_, &Gamepads::buttonChanged, input, [input] { input->setScheme(Scheme::Gamepad); });
}

WriteFailure finishSaving(const Context& context)
{
    if (context.session.remote() != nullptr)
        context.session.leave();
    return context.profiles.finishSaving();
}

Context Services::context()
{
    Profile& profile = profiles_.current();
    return {
        .clock = clock_,
        .profiles = profiles_,
        .preferences = profile.preferences,
        .archive = profile.archive,
        .progressStore = profile.progressStore,
        .appearance = appearance_,
        .session = player_->session,
        .practiceMode = player_->practiceMode,
        .backgroundReview = player_->backgroundReview,
        .importReview = player_->importReview,
        .assignmentRunner = player_->assignmentRunner,
        .quiz = player_->quiz,
        .achievements = player_->achievements,
        .pastFeats = player_->pastFeats,
        .replayPlayer = replayPlayer_,
        .gamepads = gamepads_,
        .lobby = lobby_,
    };
}

} // namespace fangkuai

#include "moc_Services.cpp"
