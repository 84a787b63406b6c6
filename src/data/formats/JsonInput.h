#pragma once

#include "base/Text.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace fangkuai {

/// Reads the JSON objects that people write by hand. A misspelt key is refused, because passing over it
/// would give a believable answer to another question.
class JsonInput {
    Q_DECLARE_TR_FUNCTIONS(JsonInput)

public:
    /// Parses \a line, and returns knownKeysOf() its object.
    static OrFailure<QJsonObject> objectIn(const QByteArray& line, const QStringList& keys,
                                           const QStringList& answerKeys = {});

    /// Returns those \a keys that \a object has, in lower case however they were written. Any other key is a failure,
    /// except \a freeKeys, and \a answerKeys, in which a test case may keep its answer.
    static OrFailure<QJsonObject>
    knownKeysOf(const QJsonObject& object, const QStringList& keys, const QStringList& answerKeys = {},
                const QStringList& freeKeys = {"name", "comment", "source", "expect", "rows"});
};

} // namespace fangkuai
