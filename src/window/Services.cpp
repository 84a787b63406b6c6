#include "window/Services.h"

namespace fangkuai {

Services::Services(const Paths& paths, const Clock& clock, std::optional<Language> language)
    : clock_(clock),
      preferences_(paths),
      appearance_(preferences_, language),
      archive_(paths),
      session_(preferences_, archive_, clock),
      replayPlayer_(clock)
{
}

Context Services::context()
{
    return {clock_, preferences_, archive_, appearance_, session_, replayPlayer_, gamepads_};
}

} // namespace fangkuai
