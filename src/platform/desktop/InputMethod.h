#pragma once

#include <QStringList>

namespace fangkuai {

/// If the desktop uses Fcitx and none of \a pluginFolders has Qt's plugin for it, sets this process's environment so
/// that Qt takes its IBus plugin: Fcitx 5 speaks that protocol too.
///
/// Call it before QGuiApplication is made, with the QCoreApplication::libraryPaths() of an earlier application.
void reachFcitxThroughIBus(const QStringList& pluginFolders);

} // namespace fangkuai
