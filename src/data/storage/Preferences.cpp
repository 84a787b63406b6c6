#include "data/storage/Preferences.h"

#include "data/formats/PercentEncoding.h"

#include <QDir>
#include <QLocale>

namespace fangkuai {
namespace {

constexpr QLatin1StringView toldKey("format/told");

QString lineChecksum(const QString& line)
{
    return QString::number(qChecksum(line.toUtf8()), 16);
}

} // namespace

Preferences::Preferences(const Paths& paths, const BindingCheck& isBinding, QObject* parent)
    : QObject(parent), path_(paths.settings()), isBinding_(isBinding)
{
    if (!paths.installerSettings.isEmpty())
        readInto(options_, IniFile::read(paths.installerSettings).values, isBinding);
    IniFile::Contents contents = IniFile::read(path_);
    isUnreadable_ = contents.unreadable.has_value();
    // A later version may have written values that are valid for it, so those are not reported.
    const bool isOurs = contents.version() <= SettingsFile::formatVersion;
    contents.values.remove(IniFile::versionKey);
    reportedChecksums_ = contents.values.take(toldKey).split(' ', Qt::SkipEmptyParts);
    if (!paths.player.isFirst()) {
        takeSharedValues(contents.values); // A file that was copied from the first player has them too.
        IniFile::Values firstPlayers = IniFile::read(paths.sharedSettings()).values;
        readInto(options_, takeSharedValues(firstPlayers), {});
    }

    const IniFile::Values rejected = readInto(options_, contents.values, isBinding);
    if (isOurs) {
        for (const auto& [key, value] : rejected.asKeyValueRange())
            invalidLines_.append(key.section('/', 1) + '=' + percentDecoded(value));
        invalidLines_ += contents.junk;
    }
    saved_ = options_;
    IniFile::Values own = values();
    if (!paths.player.isFirst())
        sharedFile_.emplace(paths.sharedSettings(), takeSharedValues(own));
    file_.emplace(path_, own);
    connect(&warning_, &SaveWarning::retryDue, this, &Preferences::save);
}

Preferences::~Preferences()
{
    save();
    finish();
}

void Preferences::change(const std::function<void(Options&)>& edit)
{
    const Options before = options_;
    edit(options_);
    if (options_ == before)
        return;
    save();
    emit changed(before);
}

void Preferences::setShared(const SharedOptions& shared)
{
    change([&shared](SharedOptions& options) { options = shared; });
}

QString Preferences::takeNotice()
{
    const QString path = QDir::toNativeSeparators(path_);
    if (std::exchange(isUnreadable_, false))
        return tr("The settings in %1 cannot be read, so the defaults are used.").arg(path);

    QStringList unreported;
    QStringList checksums;
    for (const QString& line : std::as_const(invalidLines_)) {
        checksums.append(lineChecksum(line));
        if (!reportedChecksums_.contains(checksums.last()))
            unreported.append(QLocale().quoteString(excerpt(line.toStdString())));
    }
    if (unreported.isEmpty())
        return {};
    reportedChecksums_ = checksums;
    save();

    // The notice bar has room for a few lines, and a file of junk may have thousands.
    constexpr qsizetype mostNamed = 8;
    if (const qsizetype more = unreported.size() - mostNamed; more > 0)
        unreported = unreported.first(mostNamed) << tr("%1 more").arg(more);
    const QString lines = QLocale().createSeparatedList(unreported);
    return tr("Settings that make no sense were ignored: %1. They are in %2.").arg(lines, path);
}

Changes Preferences::unsavedChanges() const
{
    return Changes::between(valuesOf(saved_), valuesOf(options_));
}

void Preferences::restore(const Changes& changes)
{
    IniFile::Values merged = valuesOf(options_);
    changes.applyTo(merged);
    change([&](Options& options) {
        options = {};
        readInto(options, merged, isBinding_);
    });
}

IniFile::Values Preferences::values() const
{
    IniFile::Values values = valuesOf(options_);
    if (!reportedChecksums_.isEmpty())
        values[toldKey] = reportedChecksums_.join(' ');
    return values;
}

WriteFailure Preferences::write(IniFile::Values values)
{
    if (!sharedFile_)
        return file_->save(values);
    // The player's own file comes first, so that the shared one never names a last player who does not exist yet.
    const IniFile::Values shared = takeSharedValues(values);
    const WriteFailure failure = file_->save(values);
    return failure ? failure : sharedFile_->save(shared);
}

void Preferences::save()
{
    const int number = ++latestSave_;
    worker_.post([this, number, current = values()] { return number == latestSave_ ? write(current) : WriteFailure(); },
                 this,
                 [this, number](const WriteFailure& failure) {
                     if (number != latestSave_)
                         return;
                     if (!failure)
                         saved_ = options_;
                     warning_.follow(failure);
                 });
}

} // namespace fangkuai

#include "moc_Preferences.cpp"
