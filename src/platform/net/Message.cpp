#include "platform/net/Message.h"

#include "base/Text.h"

#include <QDataStream>
#include <QIODevice>

#include <limits>

namespace fangkuai::net {
namespace {

constexpr quint32 magic = 0x464B4E50; // "FKNP"
constexpr Range<Millis> gameTimes{Millis(0), Match::longest};
/// Dates may run to the end of the year 9999.
constexpr Range<std::chrono::seconds> dates{std::chrono::seconds(0), std::chrono::seconds(253'402'300'799)};

template <class T>
constexpr Range<T> anyOf{std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};

/// Either reads or writes, through the same calls. Each message's layout and limits are thus stated once, in its
/// fields() function, and the two directions cannot disagree. A failed read marks the stream for decode() to see.
class Coder {
public:
    explicit Coder(QByteArray* written) : stream_(written, QIODevice::WriteOnly), reads_(false) {}
    explicit Coder(const QByteArray& read) : stream_(read), reads_(true) {}

    [[nodiscard]] bool isSound() const { return stream_.status() == QDataStream::Ok; }
    [[nodiscard]] bool isAtEnd() const { return stream_.atEnd(); }
    void require(bool holds)
    {
        if (reads_ && !holds)
            stream_.setStatus(QDataStream::ReadCorruptData);
    }

    /// Codes \a value as a big-endian Stored. Reading a number outside \a range fails, and leaves \a value as it was.
    template <class Stored, class T>
    void number(T& value, Range<T> range = anyOf<T>)
    {
        auto stored = static_cast<Stored>(value);
        if (reads_)
            stream_ >> stored;
        else
            stream_ << stored;
        const bool fits = std::cmp_greater_equal(stored, static_cast<Stored>(range.least))
            && std::cmp_less_equal(stored, static_cast<Stored>(range.most));
        require(fits);
        if (fits)
            value = static_cast<T>(stored);
    }

    template <class Stored, class Time>
    void time(Time& value, Range<Time> range)
    {
        auto count = value.count();
        number<Stored>(count, {range.least.count(), range.most.count()});
        value = Time(count);
    }

    void name(QString& value)
    {
        QByteArray bytes = value.toUtf8();
        std::size_t size = bytes.size();
        number<quint8>(size, {0, Occupant::longestName});
        bytes.resize(static_cast<qsizetype>(size));
        const int length = static_cast<int>(size);
        require((reads_ ? stream_.readRawData(bytes.data(), length) : stream_.writeRawData(bytes, length)) == length);
        value = plainName(QString::fromUtf8(bytes));
    }

    /// Codes a variant as one byte for the index of its alternative, followed by that alternative's fields.
    template <class... Alternatives>
    void choice(std::variant<Alternatives...>& value)
    {
        std::size_t index = value.index();
        number<quint8>(index, {0, sizeof...(Alternatives) - 1});
        if (reads_)
            value = std::array{std::variant<Alternatives...>(Alternatives())...}[index];
        std::visit([this](auto& chosen) { this->fields(chosen); }, value);
    }

    void fields(Version& version)
    {
        quint32 mark = magic;
        number<quint32>(mark, {magic, magic});
        number<quint16>(version.protocol, {0, 0xFFFF});
        number<quint16>(version.rules, {0, 0xFFFF});
    }

private:
    void fields(Query& /*query*/)
    {
        for (quint8 padding = 0; isSound() && stream_.device()->pos() < Query::size;)
            number<quint8>(padding, {0, 0});
    }

    void fields(Advert& advert)
    {
        number<quint64>(advert.id);
        number<quint16>(advert.port, {1, 0xFFFF});
        name(advert.name);
    }

    void fields(Hello& hello) { name(hello.name); }

    void fields(Start& start)
    {
        number<quint32>(start.number);
        number<quint64>(start.seed);
        std::chrono::seconds date = start.date.time_since_epoch();
        time<qint64>(date, dates);
        start.date = std::chrono::sys_seconds(date);
        number<quint8>(start.rounds, Start::roundsRange);
        Handicap handicap = start.handicap.value_or(Handicap{.step = 0});
        number<quint8>(handicap.helped, {Seat::First, Seat::Second});
        number<quint8>(handicap.step, {0, Handicap::steps.most});
        start.handicap = handicap.step > 0 ? std::optional(handicap) : std::nullopt;
        number<quint8>(start.rules.base, {RuleSet::Base::Modern, RuleSet::Base::League});
        require(start.rules.isLikeModern());
        number<quint8>(start.handicapMoves);
    }

    void fields(Status& status)
    {
        number<quint32>(status.number);
        number<quint8>(status.halt, {Status::Halt::None, Status::Halt::OutOfTouch});
        number<quint32>(status.halts);
        number<quint8>(status.wantsToGoOn);
        number<quint8>(status.wantsRematch);

        NetworkMatch::Report& report = status.report;
        number<quint32>(report.movesHeard);
        number<quint32>(report.movesBefore);
        time<quint32>(report.horizon, gameTimes);
        number<quint32>(report.checks);
        number<quint32>(report.hash);
        std::size_t count = report.moves.size();
        number<quint8>(count, {0, NetworkMatch::Report::mostMoves});
        report.moves.resize(count);
        for (NetworkMatch::Move& move : report.moves) {
            time<quint32>(move.at, gameTimes);
            choice(move.input);
        }
    }

    void fields(KeyChange& key)
    {
        number<quint8>(key.kind, {KeyChange::Kind::Press, KeyChange::Kind::Charge});
        number<quint8>(key.action, {allActions.front(), allActions.back()});
    }

    void fields(Handling& handling)
    {
        time<quint16>(handling.das, Handling::dasRange);
        time<quint16>(handling.arr, Handling::arrRange);
        time<quint16>(handling.dasCut, Handling::dasCutRange);
        number<quint8>(handling.softDrop, {0, Handling::softDropRange.most});
        number<quint8>(handling.dropGuard);
        number<quint8>(handling.fallsBeforeSliding);
        require(handling.isValid());
    }

    void fields(Receive& arrival)
    {
        number<quint16>(arrival.round, {0, 0xFFFF});
        number<quint8>(arrival.rows, {1, Match::largestAttack});
    }

    void fields(Bye& bye) { number<quint8>(bye.reason, {Bye::Reason::Left, Bye::Reason::TimedOut}); }

    QDataStream stream_;
    bool reads_;
};

} // namespace

QByteArray encode(const Message& message, Version version)
{
    QByteArray bytes;
    Coder coder(&bytes);
    Message copy = message;
    coder.fields(version);
    coder.choice(copy);
    return bytes;
}

std::variant<Message, Version, Malformed> decode(const QByteArray& bytes)
{
    Coder coder(bytes);
    Version version;
    coder.fields(version);
    if (!coder.isSound())
        return Malformed();
    if (version != Version())
        return version;
    Message message;
    coder.choice(message);
    if (!coder.isSound() || !coder.isAtEnd())
        return Malformed();
    return message;
}

} // namespace fangkuai::net
