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

/// The lobby's face: the matches on this network, an address to type, hosting, and who asks.
class NetworkPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    NetworkPanel(net::Lobby& lobby, Preferences& preferences, const Session& session, QWidget* parent = nullptr);
    ~NetworkPanel() override;

    /// Gives the keyboard to what the player most likely wants next.
    void enter();
    /// What Enter does, when it is not on a button.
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
