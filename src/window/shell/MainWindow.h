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

/// Connects the menus and the window's own events to the rest. It holds no rule.
class MainWindow : public Localized<QMainWindow> {
    Q_OBJECT

public:
    /// It shows no page until its navigator is told to.
    explicit MainWindow(const Context& context, QWidget* parent = nullptr);
    ~MainWindow() override;

    [[nodiscard]] Navigator& navigator() const { return *navigator_; }
    /// Pauses any game and notes the window's place, so that both are saved. It asks nothing.
    void prepareToEnd();

signals:
    /// The first picture has been drawn.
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
    void restorePlace();
    void connectGameMenus();
    void connectCommands();
    void connectLocations();
    void connectOptions();
    void connectThemes();
    void connectLanguages();
    /// Checks \a action while \a isOn holds.
    void mirror(QAction* action, const std::function<bool()>& isOn);
    void updateActions();
    void followAppearance();
    void followRematch();
    /// After the first picture.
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
