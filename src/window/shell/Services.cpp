#include "window/shell/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language, const net::Config& network)
    : clock_(clock),
      preferences_(paths, Bindings::isValidEntry),
      appearance_(preferences_, language),
      archive_(paths),
      progressStore_(paths),
      session_(preferences_, archive_, clock),
      practiceMode_(session_.editableEngine()),
      backgroundReview_(archive_),
      assignmentRunner_(preferences_, progressStore_, clock),
      quiz_(preferences_, progressStore_, clock),
      replayPlayer_(clock),
      lobby_(network)
{
    QObject::connect(&session_, &Session::finished, &assignmentRunner_, [this](const Result& result) {
        backgroundReview_.noteGame(result.id, session_.engine().playthrough());
        assignmentRunner_.noteGame(session_.engine().match());
        progressStore_.noteMatch(session_.engine().match());
    });
    QObject::connect(&lobby_, &net::Lobby::paired, &session_,
                     [this](net::Pairing& pairing) { session_.playRemote(std::move(pairing)); });
    QObject::connect(&backgroundReview_, &BackgroundReview::reviewed, &quiz_,
                     [this](const QString& /*id*/, const coach::Review& review) { quiz_.noteReview(review); });
    // An exercise that is reached with a gamepad names the gamepad's buttons from its start.
    for (TrainingInput* input : {&assignmentRunner_.exerciseRunner().board().input(), &quiz_.board().input()})
        QObject::connect(&gamepads_, &Gamepads::buttonChanged, input, [input] { input->setScheme(Scheme::Gamepad); });
}

void finishSaving(const Context& context)
{
    if (context.session.remote() != nullptr)
        context.session.leave();
    context.preferences.save();
    context.archive.retry();
    context.progressStore.save();
    context.preferences.finish();
    context.archive.finish();
    context.progressStore.finish();
}

Context Services::context()
{
    return {clock_,        preferences_,      archive_,          progressStore_, appearance_,   session_,
            practiceMode_, backgroundReview_, assignmentRunner_, quiz_,          replayPlayer_, gamepads_,
            lobby_};
}

} // namespace fangkuai
