#pragma once

#include <QString>

class QJsonObject;

namespace fangkuai::cli {

enum class ExitStatus : int { Success = 0, BadInput = 1, BadUsage = 2 };

/// Prints one line on standard output and flushes it, so that a program at the other end of a pipe gets it now.
void printJson(const QJsonObject& object);
/// Prints one line on standard error, after the program's name.
void printMessage(const QString& message);
/// Prints \a message as printMessage() does, and returns \a status for the command to exit with.
[[nodiscard]] ExitStatus fail(ExitStatus status, const QString& message);

} // namespace fangkuai::cli
