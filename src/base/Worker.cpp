#include "base/Worker.h"

#include <QCoreApplication>

namespace fangkuai {

Worker::Worker()
{
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1); // Or an idle game would wake up to end the thread.
}

void Worker::finish()
{
    while (!isIdle()) {
        pool_.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace fangkuai
