#pragma once

#include "platform/net/NetworkError.h"
#include "platform/net/OwnAddresses.h"

#include <QCoreApplication>

namespace fangkuai {

/// Describes this computer's addresses, what went wrong between two computers, and what to do about it.
class NetworkTexts {
    Q_DECLARE_TR_FUNCTIONS(NetworkTexts)

public:
    static QString error(const net::NetworkError& error);
    static QString firewall();
    /// Returns the address as a guest would type it, followed by its adapter.
    static QString ownAddress(const net::OwnAddress& own);

private:
    static QString adapter(const QString& systemName);
    static QString otherVersion(net::Version theirs);
    static QString violation(NetworkMatch::Violation violation);
};

} // namespace fangkuai
