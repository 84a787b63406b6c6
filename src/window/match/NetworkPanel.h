#pragma once

#include "platform/net/Lobby.h"
#include "window/kit/Localized.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class NetworkPanel;
}
class Preferences;
class Session;

/// `NetworkPanel` shows the lobby, in which the player hosts a match or joins one from a list or by its address.
class NetworkPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    NetworkPanel(net::Lobby& lobby, Preferences& preferences, const Session& session, QWidget* parent = nullptr);
    ~NetworkPanel() override;

    /// Gives the focus to the control that the player most likely wants next.
    void enter();
    /// Does what Enter should do when no button has the focus.
    void proceed();
    void host(std::optional<net::Port> port);
    void join(const net::Destination& destination);

protected:
    void retranslate() override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QString ownName() const;
    [[nodiscard]] bool needsOtherPort() const;
    void joinTyped();
    void joinListed(int row);
    void accept();
    void followLobby();
    void showLobby();
    void showWords();
    void showAddresses();
    void showHosts();

    Preferences& preferences_;
    const Session& session_;
    net::Lobby& lobby_;
    std::unique_ptr<Ui::NetworkPanel> ui_;
    net::Lobby::State shownState_ = net::Lobby::State::Closed;
    std::size_t addressPage_ = 0;
};

} // namespace fangkuai
