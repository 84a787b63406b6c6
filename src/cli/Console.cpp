#include "cli/Console.h"

#include "formats/Text.h"

#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace fangkuai::cli {
namespace {

/// UTF-8 is taken a line at a time, so that a caller can wait for each answer; UTF-16 has to be decoded whole.
QByteArrayList nextLines(QIODevice& input)
{
    QByteArray bytes = input.readLine();
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        bytes += input.readAll();
    if (bytes.isEmpty())
        return {};
    bytes = cleanText(bytes);
    if (bytes.endsWith('\n'))
        bytes.chop(1);
    return bytes.split('\n');
}

} // namespace

void forEachLine(QIODevice& input, const std::function<bool(const QByteArray& line, int number)>& visit)
{
    int number = 0;
    for (QByteArrayList lines; !(lines = nextLines(input)).isEmpty();) {
        for (const QByteArray& line : std::as_const(lines)) {
            ++number;
            if (!line.trimmed().isEmpty() && !visit(line, number))
                return;
        }
    }
}

void printJson(const QJsonObject& object)
{
    std::puts(QJsonDocument(object).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

void printMessage(const QString& message)
{
    std::fprintf(stderr, "fangkuai-cli: %s\n", qPrintable(message));
}

} // namespace fangkuai::cli
