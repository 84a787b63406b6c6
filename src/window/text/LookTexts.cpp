#include "window/text/LookTexts.h"

namespace fangkuai {

QString LookTexts::theme(ThemeChoice theme)
{
    switch (theme) {
    case ThemeChoice::System:
        return tr("As the system");
    case ThemeChoice::Dark:
        return tr("Moonlight (dark)");
    case ThemeChoice::Light:
        return tr("Rice paper (light)");
    case ThemeChoice::HighContrast:
        return tr("High contrast");
    case ThemeChoice::Retro:
        return tr("Retro");
    case ThemeChoice::Handheld:
        return tr("Handheld");
    }
    return {};
}

} // namespace fangkuai
