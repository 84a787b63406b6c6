#include "window/match/NetworkPanel.h"

#include "data/storage/Preferences.h"
#include "play/session/Session.h"
#include "ui_NetworkPanel.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"
#include "window/text/NetworkTexts.h"

#include <QApplication>

namespace fangkuai {

using LobbyState = net::Lobby::State;

NetworkPanel::NetworkPanel(net::Lobby& lobby, Preferences& preferences, const Session& session, QWidget* parent)
    : Localized(parent),
      preferences_(preferences),
      session_(session),
      lobby_(lobby),
      ui_(std::make_unique<Ui::NetworkPanel>())
{
    ui_->setupUi(this);
    setFocusPolicy(Qt::ClickFocus); // This gives the panel a place in the tab order.
    ui_->address->setMaxLength(net::Destination::longestText);
    ui_->address->setText(preferences.options().hostAddress);
    ui_->addresses->installEventFilter(this);
    connect(ui_->join, &QPushButton::clicked, this, &NetworkPanel::joinTyped);
    connect(ui_->hosts, &QListWidget::clicked, this, [this](const QModelIndex& index) { joinListed(index.row()); });
    connect(ui_->host, &QPushButton::clicked, this,
            [this] { host(needsOtherPort() ? std::optional(net::anyFreePort) : std::nullopt); });
    connect(ui_->accept, &QPushButton::clicked, this, &NetworkPanel::accept);
    connect(ui_->decline, &QPushButton::clicked, &lobby_, &net::Lobby::decline);
    connect(ui_->moreAddresses, &QPushButton::clicked, this, [this] {
        ++addressPage_;
        showLobby();
    });
    for (const QPushButton* button : {ui_->look, ui_->cancel})
        connect(button, &QPushButton::clicked, &lobby_, &net::Lobby::look);
    connect(&lobby_, &net::Lobby::changed, this, &NetworkPanel::followLobby);
    showLobby();
}

NetworkPanel::~NetworkPanel() = default;

void NetworkPanel::enter()
{
    if (lobby_.state() == LobbyState::Asked)
        ui_->accept->setFocus(Qt::TabFocusReason);
    else if (lobby_.state() == LobbyState::Looking)
        (lobby_.found().empty() ? static_cast<QWidget*>(ui_->host) : ui_->hosts)->setFocus(Qt::TabFocusReason);
    else if (lobby_.state() == LobbyState::Closed)
        (needsOtherPort() ? static_cast<QWidget*>(ui_->host) : ui_->address)->setFocus();
    else
        setFocus(); // No button gets the focus, so that an early Enter cannot cancel.
}

void NetworkPanel::proceed()
{
    if (lobby_.state() == LobbyState::Asked)
        accept();
    else if (ui_->address->hasFocus())
        joinTyped();
    else if (ui_->hosts->hasFocus())
        joinListed(ui_->hosts->currentRow());
}

QString NetworkPanel::ownName() const
{
    return plainName(preferences_.options().name.value_or(QString()));
}

bool NetworkPanel::needsOtherPort() const
{
    const std::optional<net::NetworkError>& error = lobby_.error();
    return error
        && (error->kind == net::NetworkError::Kind::PortInUse || error->kind == net::NetworkError::Kind::NoSocket);
}

void NetworkPanel::host(std::optional<net::Port> port)
{
    lobby_.host(ownName(), port);
}

void NetworkPanel::join(const net::Destination& destination)
{
    ui_->address->setText(destination.text());
    preferences_.set(&Options::hostAddress, destination.text());
    lobby_.join(ownName(), destination);
}

void NetworkPanel::joinTyped()
{
    if (const std::optional<net::Destination> destination = net::Destination::parse(ui_->address->text())) {
        join(*destination);
    } else if (ui_->address->text().trimmed().isEmpty() && !lobby_.found().empty()) {
        joinListed(ui_->hosts->currentRow());
    } else {
        ui_->advice->setText(tr("Type an address such as 192.168.1.20, or 192.168.1.20:5000 with a port."));
        ui_->advice->setForegroundRole(QPalette::Link);
        ui_->advice->show();
        ui_->address->setFocus();
    }
}

void NetworkPanel::joinListed(int row)
{
    if (row >= 0 && row < std::ssize(lobby_.found()))
        lobby_.join(ownName(), lobby_.found()[row].address.destination());
}

void NetworkPanel::accept()
{
    const MatchTerms& terms = preferences_.options().terms[indexOf(Opponent::Remote)];
    lobby_.accept({.rounds = terms.rounds,
                   .handicap = terms.handicap,
                   .rules = terms.rules,
                   .handicapMoves = terms.handicapMoves});
}

void NetworkPanel::followLobby()
{
    const bool isNewState = std::exchange(shownState_, lobby_.state()) != lobby_.state();
    const bool isShown = isVisibleTo(window()); // At launch the window itself is not visible yet.
    const bool hasFirstHost = ui_->hosts->count() == 0 && !lobby_.found().empty();
    if (isShown && isNewState)
        setFocus(); // Otherwise hiding the focused control would pass the focus to any other.
    showLobby();
    if (isShown && (isNewState || (hasFirstHost && window()->focusWidget() == ui_->host)))
        enter();
    if (!isNewState || shownState_ != LobbyState::Asked)
        return;
    QApplication::alert(window());
    if (session_.hasStandIn())
        QMetaObject::invokeMethod(this, &NetworkPanel::accept, Qt::QueuedConnection);
}

void NetworkPanel::retranslate()
{
    ui_->retranslateUi(this);
    showLobby();
}

void NetworkPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        showHosts();
    Localized::changeEvent(event);
}

bool NetworkPanel::eventFilter(QObject* watched, QEvent* event)
{
    // The addresses are elided to fit their label, and the accessible description repeats them.
    if (watched == ui_->addresses && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)) {
        showAddresses();
        showWords();
    }
    return Localized::eventFilter(watched, event);
}

void NetworkPanel::showLobby()
{
    const LobbyState state = lobby_.state();
    const bool isFree = state == LobbyState::Closed || state == LobbyState::Looking;
    ui_->hosts->setVisible(state == LobbyState::Looking);
    ui_->typing->setVisible(isFree);
    ui_->host->setVisible(isFree);
    ui_->host->setText(needsOtherPort() ? tr("Host on another port") : tr("Host a match"));
    ui_->look->setVisible(state == LobbyState::Closed);
    ui_->accept->setVisible(state == LobbyState::Asked);
    ui_->decline->setVisible(state == LobbyState::Asked);
    ui_->cancel->setVisible(!isFree && state != LobbyState::Asked);
    ui_->cancel->setText(state == LobbyState::Hosting ? tr("Stop hosting") : tr("Cancel"));
    showAddresses();
    showWords();
    showHosts();
}

void NetworkPanel::showWords()
{
    const QString rival = GameTexts::playerName(lobby_.rivalName());
    QString heading;
    QString words;
    QString advice;
    switch (lobby_.state()) {
    case LobbyState::Closed:
        heading = tr("No match was started");
        break;
    case LobbyState::Looking:
        heading = tr("Matches on this network");
        if (lobby_.hasFoundNothing())
            advice = tr("None yet. Try typing the host's address.");
        else if (lobby_.found().empty())
            advice = tr("Looking… One hosts, the other joins.");
        else
            advice = tr("Choose one to join it.");
        break;
    case LobbyState::Hosting:
        heading = tr("Waiting for a friend…");
        if (lobby_.hostHandshake()->addresses().empty())
            words = tr("This computer is not on a network. Connect it by cable or Wi-Fi.");
        else if (lobby_.hostHandshake()->isListed())
            words = tr("They find you under Network, or type:");
        else
            words = tr("You cannot be listed, so they must type:");
#ifdef Q_OS_WIN
        advice = NetworkTexts::firewall();
#endif
        break;
    case LobbyState::Asked:
        heading = tr("%1 asks to play").arg(rival);
        words = tr("From %1. Enter accepts, and the match starts.").arg(lobby_.rivalAddress());
        break;
    case LobbyState::Calling:
        heading = tr("Calling %1…").arg(lobby_.rivalAddress());
        break;
    case LobbyState::Waiting:
        heading = tr("Waiting for %1…").arg(rival);
        words = tr("The match starts as soon as the host accepts.");
        break;
    }
    if (lobby_.error())
        advice = NetworkTexts::error(*lobby_.error());
    ui_->heading->setText(heading);
    ui_->words->setText(words);
    ui_->words->setHidden(words.isEmpty());
    ui_->advice->setText(advice);
    ui_->advice->setHidden(advice.isEmpty());
    ui_->advice->setForegroundRole(lobby_.error() ? QPalette::Link : QPalette::PlaceholderText);
    setAccessibleName(heading);
    setAccessibleDescription(QStringList{words, ui_->addresses->text(), advice}.join(' '));
}

void NetworkPanel::showAddresses()
{
    std::span<const net::OwnAddress> all;
    if (lobby_.state() == LobbyState::Hosting)
        all = lobby_.hostHandshake()->addresses();
    // A computer may have any number of adapters, and the page has room for two.
    constexpr std::size_t perPage = 2;
    if (addressPage_ * perPage >= all.size())
        addressPage_ = 0;
    const std::size_t first = addressPage_ * perPage;
    // The last page is filled from the first, so that the buttons stay under the pointer.
    QStringList lines;
    for (std::size_t index = first; index < first + std::min(perPage, all.size()); ++index) {
        const QString line = NetworkTexts::ownAddress(all[index % all.size()]);
        lines.append(ui_->addresses->fontMetrics().elidedText(line, Qt::ElideRight, ui_->addresses->width()));
    }
    ui_->addresses->setText(lines.join('\n'));
    ui_->addresses->setHidden(lines.isEmpty());
    ui_->moreAddresses->setVisible(all.size() > perPage);
}

void NetworkPanel::showHosts()
{
    const QVariant chosen = ui_->hosts->currentIndex().data(Qt::UserRole);
    const int rowHeight = fontMetrics().height() + zoomed(this, 12);
    ui_->hosts->setFixedHeight(3 * rowHeight + 2 * ui_->hosts->frameWidth());
    ui_->hosts->clear();
    for (const net::HostFinder::Found& each : lobby_.found()) {
        const QString name = each.version == net::Version() ? GameTexts::playerName(each.name) : tr("Another version");
        auto* item = new QListWidgetItem(name + " · " + each.address.text(), ui_->hosts);
        item->setData(Qt::UserRole, quint64{each.id});
        item->setSizeHint({0, rowHeight});
        if (ui_->hosts->count() == 1 || item->data(Qt::UserRole) == chosen)
            ui_->hosts->setCurrentItem(item);
    }
}

} // namespace fangkuai

#include "moc_NetworkPanel.cpp"
