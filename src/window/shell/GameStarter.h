#pragma once

#include "data/profile/Result.h"
#include "window/kit/Context.h"
#include "window/play/Confirmations.h"

#include <QObject>

namespace fangkuai {

struct Transcript;

/// Starts, continues and takes over games, and asks first where that would lose another.
class GameStarter : public QObject {
    Q_OBJECT

public:
    /// Questions are shown in the window of \a owner.
    GameStarter(const Context& context, QWidget& owner);

    void play(Table table);
    /// Goes to Practice under the rules and the garbage that the options now have. The position stays as it was.
    void practise();
    /// Starts a game from \a setup. If an unfinished one is in the way, the player chooses between them. A match begins
    /// with a warm-up.
    void start(const Setup& setup);
    /// Starts a game from \a setup with no question and no warm-up.
    void launch(const Setup& setup);
    /// Starts the game named on the command line. It needs no confirmation, because it discards no score.
    void playAtOnce(GameKind kind);
    void continueGame(GameSlot slot);
    void watch(GameKind kind);
    /// Goes on from \a time in the replay that is being viewed.
    void takeOver(Millis time);

signals:
    /// A game is about to begin, so its board must come into view.
    void boardNeeded();
    /// A game from an imported round is about to begin, from which the player will want to return to the viewer.
    void boardNeededOverViewer();
    /// The players of \a match are to try their keys, after which it is to be launched.
    void warmUpNeeded(const fangkuai::Setup& match);

private:
    void playFromTranscript(const Transcript& transcript, Millis time);

    Context context_;
    QWidget& owner_;
    Confirmations confirmations_;
};

} // namespace fangkuai
