#include "platform/net/Lobby.h"

#include "base/Text.h"
#include "platform/net/Caller.h"

namespace fangkuai::net {

Lobby::Lobby(const Reach& reach, QObject* parent) : QObject(parent), reach_(reach)
{
}

Lobby::~Lobby() = default;

void Lobby::reset()
{
    finder_.reset();
    reception_.reset();
    caller_.reset();
    trouble_.reset();
}

void Lobby::close()
{
    reset();
    emit changed();
}

void Lobby::fail(const Trouble& trouble)
{
    reset();
    trouble_ = trouble;
    emit changed();
}

void Lobby::look()
{
    reset();
    auto opened = Datagrams::open(reach_.local(anyFreePort));
    if (const auto* trouble = std::get_if<Trouble>(&opened)) {
        fail(*trouble);
        return;
    }
    finder_ = std::make_unique<Finder>(reach_, std::get<std::unique_ptr<Datagrams>>(std::move(opened)));
    connect(finder_.get(), &Finder::changed, this, &Lobby::changed);
    emit changed();
}

void Lobby::host(const QString& name, std::optional<Port> port)
{
    reset();
    auto opened = Wire::open(reach_.local(port.value_or(reach_.gamePort)));
    if (const auto* trouble = std::get_if<Trouble>(&opened)) {
        fail(*trouble);
        return;
    }
    reception_ =
        std::make_unique<Reception>(reach_, std::get<std::unique_ptr<Wire>>(std::move(opened)), plainName(name));
    connect(reception_.get(), &Reception::changed, this, [this] {
        trouble_.reset();
        emit changed();
    });
    connect(reception_.get(), &Reception::addressesChanged, this, &Lobby::changed);
    connect(reception_.get(), &Reception::turnedAway, this, [this](const Trouble& trouble) {
        trouble_ = trouble;
        emit changed();
    });
    emit changed();
}

void Lobby::join(const QString& name, const Destination& destination)
{
    reset();
    caller_ = std::make_unique<Caller>(reach_, destination, plainName(name));
    connect(caller_.get(), &Caller::answered, this, &Lobby::changed);
    connect(caller_.get(), &Caller::failed, this, &Lobby::fail);
    connect(caller_.get(), &Caller::accepted, this,
            [this](const Start& start) { handOver(caller_->takeMeeting(start)); });
    emit changed();
}

void Lobby::rename(const QString& name)
{
    if (state() == State::Hosting)
        reception_->rename(plainName(name));
}

void Lobby::accept(const Start& start)
{
    if (state() == State::Asked)
        handOver(reception_->accept(start));
}

void Lobby::decline()
{
    if (reception_)
        reception_->decline();
}

void Lobby::handOver(Meeting meeting)
{
    close();
    emit met(meeting);
}

Lobby::State Lobby::state() const
{
    if (reception_)
        return reception_->guest() ? State::Asked : State::Hosting;
    if (caller_)
        return caller_->hostName() ? State::Waiting : State::Calling;
    return finder_ ? State::Looking : State::Closed;
}

std::span<const Finder::Found> Lobby::found() const
{
    return finder_ ? finder_->found() : std::span<const Finder::Found>();
}

QString Lobby::rivalName() const
{
    if (caller_)
        return caller_->hostName().value_or(QString());
    return state() == State::Asked ? reception_->guest()->name : QString();
}

QString Lobby::rivalAddress() const
{
    if (caller_)
        return caller_->destination().text();
    return state() == State::Asked ? reception_->guest()->address.destination().host : QString();
}

} // namespace fangkuai::net

#include "moc_Lobby.cpp"
