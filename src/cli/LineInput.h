#pragma once

#include "base/Text.h"
#include "cli/Console.h"

#include <QCoreApplication>

#include <functional>

namespace fangkuai::cli {

/// Reads the lines of a file, a pipe or a terminal.
class LineInput {
    Q_DECLARE_TR_FUNCTIONS(LineInput)

public:
    using Visitor = std::function<bool(const QByteArray& line, qint64 number)>;
    using Answerer = std::function<OrFailure<QJsonObject>(const QByteArray& line)>;

    static constexpr QLatin1StringView standardInput{"-"};

    explicit LineInput(QString path) : path_(std::move(path)) {}

    /// Hands over each line that is not blank as soon as it arrives, for as long as \a visit returns true.
    /// Fails if the input cannot be read, or at a line that is too long.
    [[nodiscard]] std::optional<Failure> forEachLine(const Visitor& visit) const;
    /// Prints one JSON object for each line: its \a answer, or an error that says what is wrong with it.
    [[nodiscard]] ExitStatus answerEachLine(const Answerer& answer) const;

private:
    [[nodiscard]] Failure unreadable(const QString& cause) const;

    QString path_;
};

} // namespace fangkuai::cli
