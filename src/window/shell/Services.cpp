#include "window/shell/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language, const net::Reach& reach)
    : clock_(clock),
      preferences_(paths, Bindings::isValidEntry),
      appearance_(preferences_, language),
      archive_(paths),
      notebook_(paths),
      session_(preferences_, archive_, clock),
      tutor_(preferences_, notebook_, clock),
      quiz_(preferences_, notebook_, clock),
      replayPlayer_(clock),
      lobby_(reach)
{
    QObject::connect(&session_, &Session::finished, &tutor_, [this] { tutor_.noteGame(session_.engine().match()); });
    QObject::connect(&session_, &Session::finished, &notebook_,
                     [this] { notebook_.noteMatch(session_.engine().match()); });
    QObject::connect(&lobby_, &net::Lobby::met, &session_,
                     [this](net::Meeting& meeting) { session_.playRemote(std::move(meeting)); });
    QObject::connect(&session_.examiner(), &Examiner::examined, &quiz_,
                     [this](const QString& /*id*/, const review::Review& review) { quiz_.noteReview(review); });
}

void finishSaving(const Context& context)
{
    if (context.session.remote() != nullptr)
        context.session.leave();
    context.preferences.save();
    context.archive.retry();
    context.notebook.save();
    context.preferences.finish();
    context.archive.finish();
    context.notebook.finish();
}

void Services::finishSaving()
{
    fangkuai::finishSaving(context());
}

Context Services::context()
{
    return {clock_, preferences_, archive_,      notebook_, appearance_, session_,
            tutor_, quiz_,        replayPlayer_, gamepads_, lobby_};
}

} // namespace fangkuai
