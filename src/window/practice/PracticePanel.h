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

/// The controls beside the practice board: a tab of Tools for each job, over the buttons that all jobs need.
class PracticePanel : public Localized<QWidget> {
    Q_OBJECT

public:
    PracticePanel(Session& session, PracticeMode& mode, const Appearance& appearance, ProgressStore& progressStore,
                  QWidget* parent = nullptr);
    ~PracticePanel() override;

    /// Takes the keyboard, and with it the gamepad.
    void enter();

signals:
    /// The board can have the keyboard back.
    void used();
    void restartRequested();

protected:
    void retranslate() override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addTab(QAbstractButton* tab, Tools* tools);
    /// Ctrl with \a key opens \a tab, and does \a act there.
    void addShortcut(Qt::Key key, QAbstractButton* tab, const std::function<void()>& act);
    void showUndo();
    void fitToZoom();

    Session& session_;
    std::unique_ptr<Ui::PracticePanel> ui_;
    QButtonGroup tabs_;
};

} // namespace fangkuai
