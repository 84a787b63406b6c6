#include "window/kit/ClipJob.h"

#include "data/storage/Disk.h"
#include "window/clip/ClipEncoder.h"
#include "window/kit/Prompts.h"
#include "window/kit/QuestionCard.h"

#include <QDir>

namespace fangkuai {

ClipJob::ClipJob(const std::function<Footage()>& film, const Theme& theme, const QString& path, QWidget* asker)
    : QObject(asker),
      asker_(asker),
      path_(path),
      card_(new QuestionCard({.question = tr("Saving the clip"), .detail = QFileInfo(path).fileName(), .verb = {}},
                             asker))
{
    card_->setProgress(0);
    connect(card_, &QuestionCard::dismissed, this, [this] { stop_.request_stop(); });

    const auto make = [this, film, theme, path, stop = stop_.get_token()]() -> OrFailure<qsizetype> {
        const OrFailure<QByteArray> gif = encodeClip(film(), theme, stop, [&](int percent) {
            worker_.report(stop, [this, percent] { card_->setProgress(percent); });
        });
        if (const auto* failure = std::get_if<Failure>(&gif))
            return *failure;
        if (stop.stop_requested())
            return 0;
        if (const WriteFailure failure = Disk::replace(path, std::get<QByteArray>(gif)))
            return *failure;
        return std::get<QByteArray>(gif).size();
    };
    worker_.post(make, this, [this](const OrFailure<qsizetype>& outcome) { finish(outcome); });
}

ClipJob::~ClipJob()
{
    stop_.request_stop();
    if (card_)
        card_->deleteLater();
}

void ClipJob::finish(const OrFailure<qsizetype>& outcome)
{
    deleteLater();
    if (stop_.stop_requested())
        return;
    card_->dismiss();
    if (const auto* failure = std::get_if<Failure>(&outcome)) {
        warn(asker_, tr("The clip was not saved."), failure->message);
        return;
    }
    const QString size = QLocale().formattedDataSize(std::get<qsizetype>(outcome), 1, QLocale::DataSizeSIFormat);
    new QuestionCard({tr("The clip is saved"), QDir::toNativeSeparators(path_) + '\n' + size, {}}, asker_);
}

} // namespace fangkuai

#include "moc_ClipJob.cpp"
