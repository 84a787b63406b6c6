#pragma once

#include "support/Suite.h"
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

// Runs the built fangkuai-cli.
namespace fangkuai::test {

struct Result {
    int status = -1;
    QByteArray output;
    QString errors;
};

inline Result run(const QStringList& arguments, const QByteArray& input = {}, const QString& program = FANGKUAI_CLI)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromLocal8Bit(process.readAllStandardError())};
}

inline QList<QJsonObject> objectsIn(const QByteArray& lines)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : lines.trimmed().split('\n'))
        objects << QJsonDocument::fromJson(line).object();
    return objects;
}

} // namespace fangkuai::test
