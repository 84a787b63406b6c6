#pragma once

#include "window/kit/Context.h"
#include "window/kit/Page.h"
#include "window/shell/QuitGuard.h"

#include <QMainWindow>

namespace fangkuai {

namespace Ui {
class MainWindow;
}
class Navigator;
class OptionMenus;

/// Connects the menus and the window's events to the navigator and the services.
class MainWindow : public Localized<QMainWindow> {
    Q_OBJECT

public:
    /// The window is empty until its navigator is sent to a location.
    explicit MainWindow(Services& services, QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Each player gets a navigator of their own.
    [[nodiscard]] Navigator& navigator() const { return *navigator_; }
    /// Pauses any game and stores the window's geometry, so that both get saved. It never asks the player anything.
    void prepareToEnd();

signals:
    /// Emitted once, after the first frame has been painted.
    void launched();

protected:
    void retranslate() override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Context context() const;
    /// Builds what works for the current player alone.
    void admitPlayer();
    void dismissPlayer();
    void restoreWindowGeometry();
    void connectGameMenus();
    void connectCommands();
    void connectLocations();
    void updateActions();
    void updateTitle();
    void followAppearance();
    void followRematch();
    /// Does the part of the launch that can wait until the first frame has been painted.
    void finishLaunch();
    void startDevices();

    Services& services_;
    std::unique_ptr<Ui::MainWindow> ui_;
    QuitGuard quitGuard_;
    std::unique_ptr<OptionMenus> optionMenus_;
    std::unique_ptr<Navigator> navigator_;
    Location locationForNextPlayer_ = Screen::Home;
    QList<std::pair<QAction*, PageCommand>> commands_;
    QString fontNotice_;
    QString rematchNotice_;
    bool painted_ = false;
    bool isLaunched_ = false;
};

} // namespace fangkuai
