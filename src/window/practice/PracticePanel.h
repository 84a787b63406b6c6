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

signals:
    /// The player has finished with the panel, so the focus can return to the board.
    void used();
    void restartRequested();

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
};

} // namespace fangkuai
