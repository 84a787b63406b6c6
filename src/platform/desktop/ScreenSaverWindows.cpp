#include "platform/desktop/ScreenSaver.h"

#include <qt_windows.h>

namespace fangkuai {
namespace {

class WindowsScreenSaver final : public ScreenSaver {
public:
    void setInhibited(bool inhibited) override
    {
        SetThreadExecutionState(inhibited ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : ES_CONTINUOUS);
    }
};

} // namespace

std::unique_ptr<ScreenSaver> ScreenSaver::create(const QString& /*programName*/)
{
    return std::make_unique<WindowsScreenSaver>();
}

} // namespace fangkuai
