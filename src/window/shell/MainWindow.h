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

/// Connects the menus and the window's events to the navigator and the services.
class MainWindow : public Localized<QMainWindow> {
    Q_OBJECT

public:
    /// The window is empty until its navigator is sent to a location.
    explicit MainWindow(const Context& context, QWidget* parent = nullptr);
    ~MainWindow() override;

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
    void restoreWindowGeometry();
    void connectGameMenus();
    void connectCommands();
    void connectLocations();
    void connectOptions();
    void connectThemes();
    void connectLanguages();
    /// Keeps \a action checked exactly while \a isOn returns true.
    void syncChecked(QAction* action, const std::function<bool()>& isOn);
    void updateActions();
    void followAppearance();
    void followRematch();
    /// Does the part of the launch that can wait until the first frame has been painted.
    void finishLaunch();
    void startSound();

    Context context_;
    std::unique_ptr<Ui::MainWindow> ui_;
    QuitGuard quitGuard_;
    Navigator* navigator_ = nullptr;
    QList<std::pair<QAction*, PageCommand>> commands_;
    QString fontNotice_;
    QString rematchNotice_;
    bool painted_ = false;
};

} // namespace fangkuai
