#include "platform/net/Address.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace fangkuai::net {

Destination Address::destination() const
{
    const auto part = [this](int shift) { return QString::number((host >> shift) & 0xFF); };
    return {QStringList{part(24), part(16), part(8), part(0)}.join('.'), port};
}

QString Address::text() const
{
    return destination().text();
}

std::optional<Destination> Destination::parse(const QString& text)
{
    // Digits and dots alone must be a whole address: a resolver would take 192.168.1 for 192.168.0.1.
    static const QRegularExpression form(
        QStringLiteral(R"(^(?<host>(?:(?<part>25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?&part)){3})"
                       R"(|(?=[\d.]*[^\d.:])[\w.-]{1,253}))(?::(?<port>\d+))?$)"));
    const QString plain = text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
    const QRegularExpressionMatch match = form.match(plain);
    const std::optional<Port> port = match.hasCaptured(u"port") ? portIn(match.captured(u"port")) : defaultPort;
    return match.hasMatch() && port ? std::optional(Destination{match.captured(u"host"), *port}) : std::nullopt;
}

QString Destination::text() const
{
    return port == defaultPort ? host : host + ':' + QString::number(port);
}

std::optional<Port> portIn(const QString& text)
{
    const std::optional<Port> port = numberIn<Port>(text.toStdString());
    return port != 0 ? port : std::nullopt;
}

} // namespace fangkuai::net
