#pragma once

#include "platform/net/NetworkError.h"
#include "platform/net/OwnAddresses.h"

#include <QCoreApplication>

namespace fangkuai {

/// The words for this computer's addresses, for what went wrong between two computers, and for what to do about it.
class NetworkTexts {
    Q_DECLARE_TR_FUNCTIONS(NetworkTexts)

public:
    static QString error(const net::NetworkError& error);
    static QString firewall();
    /// The address as a guest would type it, and then its adapter.
    static QString ownAddress(const net::OwnAddress& own);

private:
    static QString adapter(const QString& systemName);
    static QString otherVersion(net::Version theirs);
    static QString violation(NetworkMatch::Violation violation);
};

} // namespace fangkuai
