#include "platform/desktop/SystemShortcuts.h"

namespace fangkuai {

SystemShortcuts systemShortcuts()
{
    return {};
}

} // namespace fangkuai
