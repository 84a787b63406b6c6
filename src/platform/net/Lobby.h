#pragma once

#include "platform/net/Finder.h"
#include "platform/net/Reception.h"

namespace fangkuai::net {

class Caller;

/// How two players find each other. It does one thing at a time, and has no socket while it is closed.
class Lobby : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Closed, Looking, Hosting, Asked, Calling, Waiting };

    explicit Lobby(const Reach& reach, QObject* parent = nullptr);
    ~Lobby() override;

    void look();
    void host(const QString& name, std::optional<Port> port = {});
    void join(const QString& name, const Destination& destination);
    void close();
    /// While Hosting.
    void rename(const QString& name);
    // Each does nothing unless Asked.
    void accept(const Start& start);
    void decline();

    [[nodiscard]] State state() const;
    /// To the other side, or is about to: it is too late to change it.
    [[nodiscard]] bool hasGivenName() const { return caller_ || state() == State::Asked; }
    /// Empty unless Looking.
    [[nodiscard]] std::span<const Finder::Found> found() const;
    /// Whether it is Looking, and has found no host for a few seconds.
    [[nodiscard]] bool hasLookedInVain() const { return finder_ && finder_->hasLookedInVain(); }
    /// Null unless Hosting or Asked.
    [[nodiscard]] const Reception* reception() const { return reception_.get(); }
    /// Who asks, or who is asked. It may be empty.
    [[nodiscard]] QString rivalName() const;
    [[nodiscard]] QString rivalAddress() const;
    /// What went wrong with the last thing that was tried.
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }

signals:
    void changed();
    /// The lobby is closed, and the slot is to take the connection.
    void met(fangkuai::net::Meeting& meeting);

private:
    void reset();
    void fail(const Trouble& trouble);
    void handOver(Meeting meeting);

    Reach reach_;
    std::unique_ptr<Finder> finder_;
    std::unique_ptr<Reception> reception_;
    std::unique_ptr<Caller> caller_;
    std::optional<Trouble> trouble_;
};

} // namespace fangkuai::net
