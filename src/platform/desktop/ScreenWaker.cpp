#include "platform/desktop/ScreenWaker.h"

#include "platform/desktop/ScreenSaver.h"

namespace fangkuai {

ScreenWaker::ScreenWaker(QString programName, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), programName_(std::move(programName))
{
    idleTimer_.setInterval(patience);
    connect(&idleTimer_, &QTimer::timeout, this, &ScreenWaker::allowSleep);
}

void ScreenWaker::noteActivity()
{
    if (!worker_.isStarted()) {
        auto saver = ScreenSaver::create(programName_);
        connect(this, &ScreenWaker::awakeChanged, saver.get(), &ScreenSaver::setInhibited);
        worker_.adopt(std::move(saver));
    }
    if (!idleTimer_.isActive())
        emit awakeChanged(true);
    idleTimer_.start();
}

void ScreenWaker::allowSleep()
{
    if (!idleTimer_.isActive())
        return;
    idleTimer_.stop();
    emit awakeChanged(false);
}

} // namespace fangkuai

#include "moc_ScreenWaker.cpp"
