#include "cli/LineInput.h"

#include "data/formats/LineSplitter.h"

#include <QFile>
#include <QJsonObject>

#include <cerrno>
#include <cstring>
#include <span>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fangkuai::cli {
namespace {

/// Returns as soon as anything has arrived. QFile::read() would wait on a pipe until the whole block is full.
qsizetype readAvailable(int descriptor, std::span<char> block)
{
#ifdef Q_OS_WIN
    _setmode(descriptor, _O_BINARY); // Text mode would mangle UTF-16.
    return _read(descriptor, block.data(), static_cast<unsigned>(block.size()));
#else
    return ::read(descriptor, block.data(), block.size());
#endif
}

} // namespace

std::optional<Failure> LineInput::forEachLine(const Visitor& visit) const
{
    QFile file(path_);
    if (!(path_ == standardInput ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return unreadable(file.errorString());

    constexpr std::size_t blockSize = std::size_t{64} * 1024;
    std::vector<char> block(blockSize);
    LineSplitter splitter;
    qint64 number = 1;
    for (bool ended = false; !ended;) {
        const qsizetype size = readAvailable(file.handle(), block);
        if (size < 0)
            return unreadable(QString::fromLocal8Bit(std::strerror(errno)));
        ended = size == 0;
        if (ended)
            splitter.finish();
        else
            splitter.add({block.data(), size});

        for (; const auto line = splitter.takeLine(); ++number) {
            if (!line->trimmed().isEmpty() && !visit(*line, number))
                return std::nullopt;
        }
        if (splitter.isLineTooLong())
            return Failure{tr("line %1 is longer than the 16 MiB that a line may be").arg(number)};
    }
    return std::nullopt;
}

ExitStatus LineInput::answerEachLine(const Answerer& answer) const
{
    ExitStatus status = ExitStatus::Success;
    const auto inputFailure = forEachLine([&](const QByteArray& line, qint64 number) {
        const auto answered = answer(line);
        if (const auto* failure = std::get_if<Failure>(&answered)) {
            printJson({{"error", tr("line %1: %2").arg(number).arg(failure->message)}});
            status = ExitStatus::BadInput;
        } else {
            printJson(std::get<QJsonObject>(answered));
        }
        return true;
    });
    if (inputFailure)
        return fail(ExitStatus::BadInput, inputFailure->message);
    return status;
}

Failure LineInput::unreadable(const QString& cause) const
{
    return {tr("cannot read %1: %2").arg(path_, cause)};
}

} // namespace fangkuai::cli
