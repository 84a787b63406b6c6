#include "data/storage/ScoreFile.h"

#include "data/storage/ResultText.h"

#include <QFile>
#include <QSettings>

namespace fangkuai {
namespace {

bool writeSettings(QIODevice& file, const QSettings::SettingsMap& settings)
{
    IniFile::Values values;
    for (const auto& [key, value] : settings.asKeyValueRange())
        values[key] = value.toString();
    return Disk::writeAll(static_cast<QFileDevice&>(file), IniFile::textOf(values));
}

/// The project's requirements ask that QSettings saves the high scores. It does so in IniFile's format.
WriteFailure saveWithQSettings(const QString& path, const IniFile::Values& values)
{
    // CheckedFile has read the file already, and `values` replace all of it, so QSettings need not read it again.
    constexpr auto readNothing = [](QIODevice&, QSettings::SettingsMap&) { return true; };
    static const QSettings::Format format = QSettings::registerFormat("ini", readNothing, writeSettings);
    // We hold the FileLock, so this lock can only be left from a crash. QSettings would wait half a minute for it.
    QFile::remove(path + ".lock");

    QSettings settings(path, format);
    settings.clear();
    for (const auto& [key, value] : values.asKeyValueRange())
        settings.setValue(key, value);
    settings.sync();
    // QSettings calls every failure an "access error". Writing the same text ourselves either works or names the cause.
    return settings.status() == QSettings::NoError ? std::nullopt : IniFile::write(path, values);
}

} // namespace

ScoreFile::ScoreFile(const Paths& paths)
    : file_(paths.scores(), paths.scoresBackup(),
            {.version = formatVersion,
             .group = QLatin1StringView("results"),
             .isIntact = isResultIntact,
             .messages = messages,
             .write = saveWithQSettings})
{
}

CheckedFile::Messages ScoreFile::messages()
{
    return {
        .fromNewerVersion = tr("The high scores were saved by a newer version of Fangkuai. Update to add to them."),
        .cannotBeRepaired =
            tr("The high-score file is damaged. Its valid results and those of its backup copy are shown."),
        .wasRepaired = tr("The high-score file was damaged. Every valid result was kept, and the rest "
                          "restored from the backup copy where it had them. The damaged file is now %1."),
        .wasMissing = tr("The high-score file was missing. It was restored from its backup copy."),
    };
}

void ScoreFile::add(const Result& result)
{
    if (result.counts())
        newResults_[result.id] = result;
}

WriteFailure ScoreFile::sync()
{
    const auto change = [this](CheckedFile::Lines& lines) {
        rank(lines);
        applyChanges(lines);
    };
    const CheckedFile::Outcome outcome = file_.sync(change, hasChanges());
    if (outcome.isSaved)
        forgetChanges();
    return outcome.failure;
}

void ScoreFile::rank(const CheckedFile::Lines& lines)
{
    highScores_ = {};
    ofUnknownGames_.clear();
    for (const auto& [id, text] : lines.asKeyValueRange()) {
        if (const std::optional<Result> result = resultFromText(id, text))
            highScores_.add(*result);
        else
            ofUnknownGames_.insert(id);
    }
}

void ScoreFile::applyChanges(CheckedFile::Lines& lines)
{
    for (const Result& result : std::as_const(newResults_)) {
        if (!lines.contains(result.id) && highScores_.add(result))
            lines[result.id] = resultToText(result);
    }
    for (const auto& [id, name] : std::as_const(newNames_).asKeyValueRange()) {
        if (std::optional<Result> result = resultFromText(id, lines.value(id))) {
            result->name = name;
            lines[id] = resultToText(*result);
            highScores_.rename(id, name);
        }
    }
}

void ScoreFile::forgetChanges()
{
    newResults_.clear();
    newNames_.clear();
}

void ScoreFile::clear()
{
    // The player cannot see the records of games that this version does not know, and so did not mean to erase them.
    if (file_.erase([](const QString& id, const QString& text) { return resultFromText(id, text).has_value(); }))
        forgetChanges();
}

bool ScoreFile::isBehind() const
{
    return hasChanges() || file_.wasDeleted();
}

bool ScoreFile::mayBeRecord(const QString& id) const
{
    return !file_.wasAllRead() || highScores_.placeOf(id) || ofUnknownGames_.contains(id);
}

} // namespace fangkuai
