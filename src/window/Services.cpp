#include "window/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language)
    : clock_(clock),
      preferences_(paths, Bindings::isValidEntry),
      appearance_(preferences_, language),
      archive_(paths),
      session_(preferences_, archive_, clock),
      replayPlayer_(clock)
{
}

void Services::finishSaving()
{
    preferences_.save();
    archive_.retry();
    preferences_.finish();
    archive_.finish();
}

Context Services::context()
{
    return {clock_, preferences_, archive_, appearance_, session_, replayPlayer_, gamepads_};
}

} // namespace fangkuai
