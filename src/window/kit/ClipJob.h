#pragma once

#include "base/Failure.h"
#include "base/Worker.h"

class QWidget;

namespace fangkuai {

class QuestionCard;
struct Footage;
struct Theme;

/// Makes one clip and writes it to a file, while a card shows how far it has come. It starts at once, and deletes
/// itself when it has finished or been cancelled.
class ClipJob : public QObject {
    Q_OBJECT

public:
    /// \a film is called on the job's own thread.
    ClipJob(const std::function<Footage()>& film, const Theme& theme, const QString& path, QWidget* asker);
    ~ClipJob() override;

private:
    /// The \a outcome is the size of the file.
    void finish(const OrFailure<qsizetype>& outcome);

    QWidget* asker_;
    QString path_;
    QPointer<QuestionCard> card_;
    /// The worker's own way to cancel would not say when the job has stopped, and deleting it sooner would wait for
    /// that.
    std::stop_source stop_;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
