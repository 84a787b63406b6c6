#include "platform/desktop/InputMethod.h"

#include <QDir>

#include <algorithm>

namespace fangkuai {
namespace {

bool hasPlugin(const QStringList& pluginFolders, const QString& kind, const QString& pattern)
{
    return std::ranges::any_of(pluginFolders, [&](const QString& folder) {
        return !QDir(folder + '/' + kind).entryList({pattern}, QDir::Files).isEmpty();
    });
}

bool wantsFcitx(const QStringList& pluginFolders)
{
    if (!qEnvironmentVariableIsEmpty("QT_IM_MODULE"))
        return qgetenv("QT_IM_MODULE").startsWith("fcitx");
    // A Wayland desktop names Fcitx only to programs under XWayland; the others reach it through the compositor.
    return qgetenv("XMODIFIERS").startsWith("@im=fcitx")
        && (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !hasPlugin(pluginFolders, "platforms", "*wayland*"));
}

} // namespace

void reachFcitxThroughIBus(const QStringList& pluginFolders)
{
    if (!wantsFcitx(pluginFolders) || hasPlugin(pluginFolders, "platforminputcontexts", "*fcitx*"))
        return;
    qputenv("QT_IM_MODULE", "ibus");
    // From Qt 6.7 this list would come first.
    qunsetenv("QT_IM_MODULES");
    // Otherwise the plugin gives up unless the program ibus-daemon is installed.
    qputenv("IBUS_USE_PORTAL", "1");
}

} // namespace fangkuai
