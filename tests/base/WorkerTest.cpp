#include "support/Suite.h"

#include "base/Worker.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

using namespace fangkuai;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aJobRunsOnAnotherThreadAndIsAnsweredOnThisOne()
    {
        Worker worker(Worker::Kind::Files);
        QVERIFY(!worker.isStarted());
        QThread* worked = nullptr;
        QThread* answered = nullptr;
        worker.post([] { return QThread::currentThread(); }, this,
                    [&](QThread* thread) {
                        worked = thread;
                        answered = QThread::currentThread();
                    });
        QTRY_COMPARE(answered, thread());
        QVERIFY(worked != thread());
    }

    void finishAnswersEveryJobInOrderEvenThoseThatAnAnswerPosts()
    {
        Worker worker(Worker::Kind::Files);
        QList<int> heard;
        const auto hear = [&](int number) { heard << number; };
        worker.post([] { return 1; }, this,
                    [&](int number) {
                        hear(number);
                        worker.post([] { return 3; }, this, hear);
                    });
        worker.post([] { return 2; }, this, hear);
        QVERIFY(!worker.isIdle());
        worker.finish();
        QCOMPARE(heard, (QList{1, 2, 3}));
        QVERIFY(worker.isIdle());
    }

    void aReceiverThatIsGoneIsNotAnswered()
    {
        Worker worker(Worker::Kind::Files);
        auto receiver = std::make_unique<QObject>();
        bool ran = false;
        bool answered = false;
        worker.post([&] { return ran = true; }, receiver.get(), [&](bool) { answered = true; });
        receiver.reset();
        worker.finish();
        QVERIFY(ran);
        QVERIFY(!answered);
    }

    void noWriteIsDroppedWhenTheWorkerIsDestroyed()
    {
        constexpr int jobs = 100;
        int done = 0;
        {
            Worker worker(Worker::Kind::Files);
            for (int job = 0; job < jobs; ++job)
                worker.post([&] { return ++done; }, this, [](int) {});
        }
        QCOMPARE(done, jobs);
    }

    void aReplacedJobIsToldAndNoLongerHeard()
    {
        QSemaphore started;
        QStringList heard;
        const auto hear = [&](const QString& words) { heard << words; };
        Worker worker(Worker::Kind::Computing);
        const auto endless = [&](const std::stop_token& stop) {
            worker.report(stop, [&] { hear("before the cancel"); });
            started.release();
            while (!stop.stop_requested())
                QThread::yieldCurrentThread();
            worker.report(stop, [&] { hear("after it"); });
            return QString("its result");
        };
        worker.replace(endless, hear);
        started.acquire();
        const auto next = [&](const std::stop_token& stop) {
            worker.report(stop, [&] { hear("progress"); });
            return QString("the next job");
        };
        worker.replace(next, hear);
        worker.finish();
        QCOMPARE(heard, (QStringList{"progress", "the next job"}));
    }

    void aStuckSystemCallIsLeftBehind()
    {
        const auto gate = std::make_shared<QSemaphore>();
        QPointer<QThread> stuck;
        bool answered = false;
        {
            Worker worker(Worker::Kind::System);
            worker.post([] { return QThread::currentThread(); }, this, [&](QThread* thread) { stuck = thread; });
            worker.finish();
            const auto hang = [gate] {
                gate->acquire();
                return true;
            };
            worker.post(hang, this, [&](bool) { answered = true; });
        }
        QVERIFY(stuck && stuck->isRunning());
        gate->release();
        QTRY_VERIFY(!stuck);
        QVERIFY(!answered);
    }
};

FANGKUAI_TEST(WorkerTest, QCoreApplication)
#include "WorkerTest.moc"
