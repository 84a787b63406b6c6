#pragma once

#include "play/replays/ReplayLoader.h"
#include "window/kit/Context.h"

#include <QWidget>

#include <functional>

namespace fangkuai {

struct NamedGame;

/// Reads the files that the player opens in the background, and warns if one cannot be read.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// Warnings are shown in the window of \a owner.
    FileOpener(const Context& context, QWidget& owner) : context_(context), owner_(owner) {}

    [[nodiscard]] static bool isRescueFile(const QString& path);
    /// Merges a rescue file into the games, the progress and the settings, and then calls \a restored.
    void restoreRescueFile(const QString& path, const std::function<void()>& restored);
    [[nodiscard]] static bool isCustomGame(const QString& path);
    void readCustomGame(const QString& path, const std::function<void(const NamedGame&)>& show);
    /// Reads a replay, a fumen or a file from another game. One game alone that is refused counts as a failure.
    void readGames(const QString& path, const std::function<void(ReplayCursor)>& showReplay,
                   const std::function<void(const SharedImport&)>& showImport);

private:
    void reportFailure(const QString& path, const Failure& failure);

    Context context_;
    QWidget& owner_;
};

} // namespace fangkuai
