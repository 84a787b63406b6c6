// Debian builds Qt with libstdc++, so its functions that take or give a standard type do not link with libc++. These
// are the few that we call, written with others that do link. A Qt that was built with libc++ needs none of this.

#include <QtCore/QJsonObject>
#include <QtCore/QThreadPool>
#include <QtCore/QVariantAnimation>
#include <QtGui/QGradient>

std::string QByteArray::toStdString() const
{
    return {cbegin(), cend()};
}

QByteArray QByteArray::fromStdString(const std::string& s)
{
    return {s.data(), std::ssize(s)};
}

QJsonObject::QJsonObject(std::initializer_list<QPair<QString, QJsonValue>> args) : QJsonObject()
{
    for (const auto& [key, value] : args)
        insert(key, value);
}

void QGradient::setStops(const QGradientStops& stops)
{
    m_stops = stops;
}

void QVariantAnimation::setKeyValues(const KeyValues& values)
{
    for (const auto& [step, value] : values)
        setKeyValueAt(step, value);
}

// A list in a test's data table offers these, and nothing asks for them. So they are declined.
bool QMetaType::registerConverterFunction(const ConverterFunction& /*f*/, QMetaType /*from*/, QMetaType /*to*/)
{
    return false;
}

bool QMetaType::registerMutableViewFunction(const MutableViewFunction& /*f*/, QMetaType /*from*/, QMetaType /*to*/)
{
    return false;
}

// Later releases define it in their header.
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    struct Job final : QRunnable {
        std::function<void()> work;
        void run() override { work(); }
    };
    auto job = std::make_unique<Job>();
    job->work = std::move(functionToRun);
    start(job.release(), priority);
}
#endif
