#include "data/storage/ScoreFile.h"

#include "data/storage/Paths.h"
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

ScoreFile::ScoreFile(const QString& path, Admits admits)
    : file_(path, Paths::siblingOf(path, u"backup"),
            {.version = formatVersion,
             .group = QLatin1StringView("results"),
             .isIntact = isResultIntact,
             .messages = messages,
             .write = saveWithQSettings}),
      clearedPath_(Paths::siblingOf(path, u"cleared")),
      admits_(admits)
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
    results_.clear();
    highScores_ = {};
    ofUnknownGames_.clear();
    for (const auto& [id, text] : lines.asKeyValueRange()) {
        if (const std::optional<Result> result = resultFromText(id, text))
            highScores_.add(results_[id] = *result);
        else
            ofUnknownGames_.insert(id);
    }
}

void ScoreFile::applyChanges(CheckedFile::Lines& lines)
{
    for (const Result& result : std::as_const(newResults_)) {
        if (lines.contains(result.id))
            continue;
        highScores_.add(result);
        if (admits_ == Admits::All || highScores_.placeOf(result.id))
            lines[result.id] = resultToText(results_[result.id] = result);
    }
    for (const auto& [id, name] : std::as_const(newNames_).asKeyValueRange()) {
        if (const auto result = results_.find(id); result != results_.end()) {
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

bool ScoreFile::clear()
{
    // The player cannot see the records of games that this version does not know, and so did not mean to clear them.
    const auto isKnown = [](const QString& id, const QString& text) { return resultFromText(id, text).has_value(); };
    const bool isCleared = file_.moveOut(isKnown, clearedPath_);
    if (isCleared)
        forgetChanges();
    return isCleared;
}

void ScoreFile::undoClear()
{
    file_.moveIn(clearedPath_);
}

bool ScoreFile::canUndoClear() const
{
    return QFile::exists(clearedPath_);
}

bool ScoreFile::isBehind() const
{
    return hasChanges() || file_.wasDeleted();
}

bool ScoreFile::mayHide(const QString& id) const
{
    return !file_.wasAllRead() || ofUnknownGames_.contains(id);
}

} // namespace fangkuai
