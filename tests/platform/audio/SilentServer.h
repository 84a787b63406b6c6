#pragma once

#include <QTemporaryDir>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace fangkuai::test {

/// A sound server that lets clients connect and never answers.
class SilentServer {
public:
    SilentServer()
    {
        sockaddr_un name{};
        name.sun_family = AF_UNIX;
        qstrncpy(name.sun_path, path_.constData(), sizeof name.sun_path);
        if (bind(socket_, reinterpret_cast<const sockaddr*>(&name), sizeof name) != 0 || listen(socket_, 1) != 0)
            qFatal("Cannot listen on %s", path_.constData());
    }
    ~SilentServer() { close(socket_); }
    Q_DISABLE_COPY_MOVE(SilentServer)

    /// Returns the address in the form that PULSE_SERVER takes.
    [[nodiscard]] QByteArray address() const { return "unix:" + path_; }

    [[nodiscard]] bool hasClient() const
    {
        pollfd waiting{socket_, POLLIN, 0};
        return poll(&waiting, 1, 0) > 0;
    }

private:
    QTemporaryDir folder_;
    QByteArray path_ = QFile::encodeName(folder_.filePath(QStringLiteral("socket")));
    int socket_ = socket(AF_UNIX, SOCK_STREAM, 0);
};

} // namespace fangkuai::test
