#include "window/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language)
    : clock_(clock),
      preferences_(paths, Bindings::isValidEntry),
      appearance_(preferences_, language),
      archive_(paths),
      notebook_(paths),
      session_(preferences_, archive_, clock),
      tutor_(preferences_, notebook_, clock),
      quiz_(preferences_, notebook_, clock),
      replayPlayer_(clock)
{
    QObject::connect(&session_, &Session::finished, &tutor_, [this] { tutor_.noteGame(session_.engine().match()); });
    QObject::connect(&session_.examiner(), &Examiner::examined, &quiz_,
                     [this](const QString& /*id*/, const review::Review& review) { quiz_.noteReview(review); });
}

void Services::finishSaving()
{
    preferences_.save();
    archive_.retry();
    notebook_.save();
    preferences_.finish();
    archive_.finish();
    notebook_.finish();
}

Context Services::context()
{
    return {clock_, preferences_, archive_, notebook_, appearance_, session_, tutor_, quiz_, replayPlayer_, gamepads_};
}

} // namespace fangkuai
