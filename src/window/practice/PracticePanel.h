#pragma once

#include "window/kit/Localized.h"

#include <QButtonGroup>
#include <QWidget>

#include <functional>

namespace fangkuai {

namespace Ui {
class PracticePanel;
}
class Appearance;
class PlayTools;
class ProgressStore;
class Session;
class Tools;
struct PracticeMode;

/// The controls beside the practice board. It has a tab of Tools for each job, above the buttons that all jobs need.
class PracticePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    PracticePanel(Session& session, PracticeMode& mode, const Appearance& appearance, ProgressStore& progressStore,
                  QWidget* parent = nullptr);
    ~PracticePanel() override;

    /// Takes the focus, so that the keyboard and gamepads operate the panel.
    void enter();
    /// Shows or hides the way back to a replay.
    void setOffersReplay(bool offers);

signals:
    /// The player has finished with the panel, so the focus can return to the board.
    void used();
    void restartRequested();
    /// The player wants to choose the rules and the garbage.
    void rulesRequested();
    /// The player wants to see the odds and the solutions of this board.
    void oddsRequested();
    /// The player wants to see the open fumen as a game.
    void reviewRequested();
    /// The player wants to return to the replay that this game was taken from.
    void replayRequested();

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTab(QAbstractButton* tab, Tools* tools);
    /// Makes Ctrl with \a key open \a tab and call \a act.
    void addShortcut(Qt::Key key, QAbstractButton* tab, const std::function<void()>& act);
    void updateUndoButtons();
    void fitToZoom();

    Session& session_;
    std::unique_ptr<Ui::PracticePanel> ui_;
    QButtonGroup tabs_;
    PlayTools* play_;
};

} // namespace fangkuai
