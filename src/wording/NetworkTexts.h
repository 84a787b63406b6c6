#pragma once

#include "net/Trouble.h"

#include <QCoreApplication>

namespace fangkuai {

/// What went wrong between two computers, and what to do about it.
class NetworkTexts {
    Q_DECLARE_TR_FUNCTIONS(NetworkTexts)

public:
    static QString trouble(const net::Trouble& trouble);
    static QString firewall();

private:
    static QString otherVersion(net::Version theirs);
    static QString foul(Duet::Foul foul);
};

} // namespace fangkuai
