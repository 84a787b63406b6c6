#include "data/storage/SaveWarning.h"

#include <QLoggingCategory>

#include <utility>

namespace fangkuai {
namespace {

Q_LOGGING_CATEGORY(storageLog, "fangkuai.storage")

} // namespace

SaveWarning::SaveWarning()
{
    timer_.setSingleShot(true);
    timer_.setInterval(retryInterval);
    connect(&timer_, &QTimer::timeout, this, &SaveWarning::retryDue);
}

void SaveWarning::follow(const WriteFailure& failure)
{
    failure_ = failure;
    if (!failure)
        timer_.stop();
    else if (!timer_.isActive())
        timer_.start();

    const QString before = std::exchange(
        message_, failure ? tr("%1 The game keeps trying until you quit.").arg(failure->message) : QString());
    if (before == message_)
        return;
    if (failure)
        qCWarning(storageLog).noquote() << failure->message;
    emit changed(before, message_);
}

} // namespace fangkuai

#include "moc_SaveWarning.cpp"
