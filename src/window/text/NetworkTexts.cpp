#include "window/text/NetworkTexts.h"

namespace fangkuai {

QString NetworkTexts::error(const net::NetworkError& error)
{
    using enum net::NetworkError::Kind;
    const auto disagreement = [](const QString& cause) {
        return tr("%1 Both players need an unaltered copy of the same version.").arg(cause);
    };
    switch (error.kind) {
    case PortInUse:
        return tr("Port %1 is in use, perhaps by another Fangkuai on this computer. Close that program, or host on "
                  "another port.")
            .arg(error.place);
    case NoSocket:
        return tr("The system does not let Fangkuai use port %1 (%2). Check your security software, or host on "
                  "another port.")
            .arg(error.place, error.cause);
    case UnknownHost:
        return tr("No computer called %1 was found. Type the address that the host's screen shows.").arg(error.place);
    case NoAnswer:
        return tr("%1 does not answer. Check the address, that your friend is hosting, and that you are on the same "
                  "network. %2")
            .arg(error.place, firewall());
    case OtherVersion:
        return otherVersion(error.version);
    case Declined:
        return tr("The host declined.");
    case Busy:
        return tr("The host is busy with another player, or still waits for a lost one. Try again in a minute.");
    case Left:
        return tr("The other player has left.");
    case Lost:
        return tr("The connection was lost, and did not come back.");
    case Malformed:
        return disagreement(tr("The other computer sent something that makes no sense."));
    case Flood:
        return disagreement(tr("The other computer sent far more than a match needs."));
    case Violation:
        return disagreement(violation(error.violation));
    case Accused:
        return disagreement(tr("The other computer did not accept what this one sent."));
    }
    return {};
}

QString NetworkTexts::firewall()
{
    return tr("The host's firewall must let Fangkuai in. On Windows: Windows Security, Firewall, Allow an app through "
              "firewall.");
}

QString NetworkTexts::ownAddress(const net::OwnAddress& own)
{
    return own.adapter.isEmpty() ? own.address.text() : own.address.text() + " · " + adapter(own.adapter);
}

/// Windows names its adapters for people. Linux has names such as "wlp2s0" and "enp3s0", whose prefix tells the kind.
QString NetworkTexts::adapter(const QString& systemName)
{
    if (systemName.startsWith("wl"))
        return tr("Wi-Fi");
    if (systemName.startsWith("en") || systemName.startsWith("eth"))
        return tr("Cable");
    return systemName;
}

QString NetworkTexts::otherVersion(net::Version theirs)
{
    const net::Version ours;
    const QString cause = theirs.protocol != ours.protocol
        ? tr("The other computer has version %1 of the network protocol, and this one has %2.")
              .arg(theirs.protocol)
              .arg(ours.protocol)
        : tr("The other computer has version %1 of the rules, and this one has %2.").arg(theirs.rules).arg(ours.rules);
    return (theirs > ours ? tr("%1 Update Fangkuai on this computer.")
                          : tr("%1 Update Fangkuai on the other computer."))
        .arg(cause);
}

QString NetworkTexts::violation(NetworkMatch::Violation violation)
{
    switch (violation) {
    case NetworkMatch::Violation::ImpossibleMove:
        return tr("The other computer sent an impossible move.");
    case NetworkMatch::Violation::WrongAttack:
        return tr("The other computer counted an attack wrongly.");
    case NetworkMatch::Violation::OtherState:
        return tr("The two computers no longer show the same boards.");
    case NetworkMatch::Violation::WrongClock:
        return tr("The other computer's clock ran too fast or too slow.");
    case NetworkMatch::Violation::TooManyMoves:
        return tr("The other computer sent more moves than anyone can make.");
    }
    return {};
}

} // namespace fangkuai
