#include "storage/History.h"

#include <QDir>

#include <algorithm>

namespace fangkuai {

WriteFailure History::add(const Result& result)
{
    QDir().mkpath(QFileInfo(path_).absolutePath());
    QFile file(path_);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append))
        return IniFile::cannotWrite(path_, file.errorString());

    QByteArray text;
    if (file.size() == 0) {
        text = "[format]\nversion=" + QByteArray::number(formatVersion) + "\n\n[results]\n";
    } else if (file.seek(0) && QStringConverter::encodingForData(file.peek(4))) {
        // An editor saved it with a byte order mark, perhaps as UTF-16, to which UTF-8 cannot be appended.
        text = cleanText(file.readAll()) + '\n';
        file.resize(0);
    } else if (file.seek(file.size() - 1) && file.read(1) != "\n") {
        text = "\n"; // The last write was cut short.
    }
    text += (result.id + '=' + result.toText() + '\n').toUtf8();
    if (!file.seek(file.size()) || file.write(text) < 0 || !file.flush())
        return IniFile::cannotWrite(path_, file.errorString());
    return std::nullopt;
}

QList<Result> History::results() const
{
    QList<Result> results;
    const IniFile::Values values = IniFile::read(path_).values;
    for (const auto& [key, text] : values.asKeyValueRange()) {
        if (const auto result = Result::fromText(key.section('/', -1), text))
            results.append(*result);
    }
    std::stable_sort(results.begin(), results.end(), [](const Result& a, const Result& b) { return a.date < b.date; });
    return results;
}

} // namespace fangkuai
