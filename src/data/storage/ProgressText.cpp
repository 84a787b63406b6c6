#include "data/storage/ProgressText.h"

#include "data/profile/CustomGameText.h"
#include "data/profile/PositionText.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr QLatin1StringView dailyKey("daily");
constexpr QLatin1StringView dismissedKey("dismissed");
constexpr QLatin1StringView featsKey("feats");
constexpr QLatin1StringView habitsKey("habits");
constexpr QLatin1StringView mistakesKey("mistakes");
constexpr QLatin1StringView shownKey("shown");
constexpr QLatin1StringView welcomeKey("welcome");
constexpr QLatin1StringView customPrefix("custom.");
constexpr QLatin1StringView lessonPrefix("lesson.");
constexpr QLatin1StringView mistakePrefix("mistake.");
constexpr QLatin1StringView openerPrefix("opener.");
constexpr QLatin1StringView ownOpenerPrefix("own-opener.");
constexpr QLatin1StringView positionPrefix("position.");
constexpr QLatin1StringView ratingPrefix("rating.");
constexpr QLatin1StringView rivalryPrefix("rivalry.");
constexpr QLatin1StringView stagePrefix("stage.");

constexpr Range<int> storedStars{0, LearningProgress::mostStars};
/// The limit is low enough that adding to a count never overflows.
constexpr Range<int> storedCounts{0, 999'999'999};
/// Days since 1970 are valid from the year 1 to the year 9999.
constexpr Range<int> storedDays{-719'162, 2'932'896};

/// A key may have no capitals and little punctuation, so all else is percent-encoded, with `_` in place of `%`.
QString asKey(const QString& name)
{
    return QString::fromLatin1(name.toUtf8().toPercentEncoding({}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ~", '_').toLower());
}

/// Returns the decoded name if \a key is \a prefix followed by a name exactly as asKey() writes it.
std::optional<QString> nameAfter(QLatin1StringView prefix, const QString& key)
{
    if (!key.startsWith(prefix))
        return std::nullopt;
    // The prefix is decoded too, because fromUtf8() would drop a byte order mark at the start of the name.
    const QString name = QString::fromUtf8(QByteArray::fromPercentEncoding(key.toLatin1(), '_')).sliced(prefix.size());
    return prefix + asKey(name) == key ? std::optional(name) : std::nullopt;
}

QString ratingKey(exercises::PuzzleKind kind)
{
    return ratingPrefix + toQString(nameOf(kind));
}

/// Sets \a figure to the number in \a text, and returns whether that is a number within \a range.
bool readFigure(QStringView text, Range<int> range, int& figure)
{
    const std::optional<int> number = numberWithin(text, range);
    figure = number.value_or(0);
    return number.has_value();
}

/// Clamps \a figure to \a range, because a value outside it would be read back as damage.
QString figureText(qint64 figure, Range<int> range)
{
    return QString::number(std::clamp<qint64>(figure, range.least, range.most));
}

bool readFlag(QStringView text, bool& flag)
{
    flag = text == u"1";
    return flag || text == u"0";
}

bool readDay(QStringView text, exercises::Day& day)
{
    int number = 0;
    const bool isDay = readFigure(text, storedDays, number);
    day = exercises::Day(std::chrono::days(number));
    return isDay;
}

QString dayText(exercises::Day day)
{
    return figureText(day.time_since_epoch().count(), storedDays);
}

bool readToday(QStringView text, LearningProgress::DayRecord& record)
{
    const QList<QStringView> parts = text.split(u'/');
    if (parts.size() != 3 || std::cmp_not_equal(parts[1].size(), exercises::puzzlesADay))
        return false;
    for (std::size_t index = 0; const QChar mark : parts[1]) {
        if (mark != '0' && mark != '1')
            return false;
        record.solved[index++] = mark == '1';
    }
    if (!parts[2].isEmpty()) {
        int time = 0;
        if (!readFigure(parts[2], storedCounts, time))
            return false;
        record.bestRace = Millis(time);
    }
    return readDay(parts[0], record.day);
}

QString todayText(const LearningProgress::DayRecord& record)
{
    QString marks;
    for (std::size_t index = 0; index < record.solved.size(); ++index)
        marks += record.solved[index] ? '1' : '0';
    const QString race = record.bestRace ? figureText(record.bestRace->count(), storedCounts) : QString();
    return dayText(record.day) + '/' + marks + '/' + race;
}

bool readRating(const FieldReader& fields, exercises::Rating& rating)
{
    return readFigure(fields[u"points"], exercises::Rating::range, rating.points)
        && readFigure(fields[u"tried"], storedCounts, rating.tried)
        && readFigure(fields[u"solved"], {0, rating.tried}, rating.solved);
}

FieldWriter ratingFields(exercises::Rating rating)
{
    return FieldWriter()
        .add(u"points", figureText(rating.points, exercises::Rating::range))
        .add(u"tried", figureText(rating.tried, storedCounts))
        .add(u"solved", figureText(std::min(rating.solved, rating.tried), storedCounts));
}

bool readPosition(const QString& name, const FieldReader& fields, PlayerProgress& progress)
{
    const std::optional<StartingPosition> start = startingPositionIn(fields);
    if (!start)
        return false;
    const SavedPosition position{name, *start};
    progress.add(position);
    return position.isValid();
}

bool readReminder(const FieldReader& fields, Reminder& reminder)
{
    const std::optional<coach::Problem> problem = problemIn(fields);
    reminder.problem = problem.value_or(coach::Problem());
    reminder.proficiency =
        coach::proficiencyNamed(fields[u"judged"].toString().toStdString()).value_or(reminder.proficiency);
    reminder.reason = coach::reasonNamed(fields[u"reason"].toString().toStdString());
    return problem && readFigure(fields[u"loss"], storedCounts, reminder.loss)
        && readDay(fields[u"since"], reminder.since) && readDay(fields[u"due"], reminder.due)
        && readFigure(fields[u"passes"], {0, Reminder::passesToKnow - 1}, reminder.passes)
        && readFigure(fields[u"tries"], storedCounts, reminder.tries);
}

FieldWriter reminderFields(const Reminder& reminder)
{
    FieldWriter fields = fieldsOf(reminder.problem);
    fields.add(u"loss", figureText(reminder.loss, storedCounts))
        .add(u"since", dayText(reminder.since))
        .add(u"due", dayText(reminder.due))
        .add(u"passes", reminder.passes)
        .add(u"tries", figureText(reminder.tries, storedCounts))
        .add(u"judged", toQString(nameOf(reminder.proficiency)));
    if (reminder.reason)
        fields.add(u"reason", toQString(nameOf(*reminder.reason)));
    return fields;
}

constexpr std::array habitFields{std::pair(u"pieces", &coach::Habits::pieces),
                                 std::pair(u"holds", &coach::Habits::holds), std::pair(u"quads", &coach::Habits::quads),
                                 std::pair(u"spins", &coach::Habits::tSpins)};

bool readHabits(const FieldReader& fields, coach::Habits& habits)
{
    return std::ranges::all_of(habitFields, [&](const auto& field) {
        return readFigure(fields[field.first], storedCounts, habits.*field.second);
    });
}

/// A feat that has no field is 0, so that a later release can add some.
bool readFeats(const FieldReader& fields, Feats& feats)
{
    for (std::size_t index = 0; const QStringView name : Feats::storedNames) {
        int& figure = feats.figures[index++];
        if (!fields[name].isNull() && !readFigure(fields[name], storedCounts, figure))
            return false;
    }
    return readFlag(fields[u"past"], feats.includesPast) && readDay(fields[u"day"], feats.lastDay)
        && readFigure(fields[u"run"], storedCounts, feats.run);
}

FieldWriter featFields(const Feats& feats)
{
    FieldWriter fields;
    for (std::size_t index = 0; const QStringView name : Feats::storedNames)
        fields.add(name, figureText(feats.figures[index++], storedCounts));
    return fields.add(u"past", feats.includesPast ? 1 : 0)
        .add(u"day", dayText(feats.lastDay))
        .add(u"run", figureText(feats.run, storedCounts));
}

bool readStage(const FieldReader& fields, StageRecord& record)
{
    return readFlag(fields[u"skipped"], record.isSkipped) && readFigure(fields[u"stars"], storedStars, record.stars)
        && readFigure(fields[u"failures"], storedCounts, record.failures);
}

FieldWriter stageFields(StageRecord record)
{
    return FieldWriter()
        .add(u"stars", figureText(record.stars, storedStars))
        .add(u"failures", figureText(record.failures, storedCounts))
        .add(u"skipped", record.isSkipped ? 1 : 0);
}

/// Returns \a line with \a fields in place of those that have the same names. All are sorted by name.
QString mergedLine(const QString& key, const QString& line, const FieldWriter& fields)
{
    QMap<QStringView, QStringView> values = FieldReader::checked(key, line).value_or(FieldReader()).byName();
    values.insert(FieldReader(fields.text()).byName());
    FieldWriter merged;
    for (const auto& [name, value] : std::as_const(values).asKeyValueRange())
        merged.add(name, value.toString());
    return withCheck(key, merged.text());
}

} // namespace

bool ProgressText::isIntact(const QString& key, const QString& text)
{
    const std::optional<FieldReader> fields = FieldReader::checked(key, text);
    PlayerProgress scratch;
    return fields && IniFile::isPlainName(key) && readLine(key, *fields, scratch);
}

PlayerProgress ProgressText::read(const CheckedFile::Lines& lines)
{
    PlayerProgress progress;
    for (const auto& [key, text] : lines.asKeyValueRange())
        readLine(key, FieldReader::checked(key, text).value_or(FieldReader()), progress);
    return progress;
}

void ProgressText::update(CheckedFile::Lines& lines, const PlayerProgress& before, const PlayerProgress& after)
{
    const QMap<QString, FieldWriter> old = fieldsByKey(before);
    const QMap<QString, FieldWriter> current = fieldsByKey(after);
    for (const auto& [key, fields] : current.asKeyValueRange()) {
        if (old[key].text() != fields.text())
            lines[key] = mergedLine(key, lines.value(key), fields);
    }
    for (const QString& key : old.keys()) {
        if (!current.contains(key))
            lines.remove(key);
    }
}

bool ProgressText::readLine(const QString& key, const FieldReader& fields, PlayerProgress& progress)
{
    LearningProgress& learning = progress.learning;
    if (key == dailyKey)
        return readDaily(fields, learning);
    if (key == welcomeKey)
        return readFlag(fields[u"offered"], learning.wasOfferedFirstLesson);
    if (key == shownKey) {
        std::ranges::copy_if(exercises::allTechniques, std::inserter(learning.shown, learning.shown.end()),
                             [&](exercises::Technique each) { return fields[toQString(nameOf(each))] == u"1"; });
        return true;
    }
    if (key == habitsKey)
        return readHabits(fields, learning.habits);
    if (key == featsKey)
        return readFeats(fields, progress.feats);
    if (key == dismissedKey) {
        learning.reminders.dismissed_ = fields[u"ids"].toString().split(u',', Qt::SkipEmptyParts);
        return true;
    }
    if (key == mistakesKey)
        return readFigure(fields[u"known"], storedCounts, learning.reminders.known_);
    if (const std::optional<QString> id = nameAfter(mistakePrefix, key))
        return namesUnknownGame(fields) || readReminder(fields, learning.reminders.byId_[*id]);
    if (const std::optional<QString> id = nameAfter(lessonPrefix, key))
        return readFigure(fields[u"stars"], storedStars, learning.stars[*id]);
    if (const std::optional<QString> id = nameAfter(stagePrefix, key))
        return readStage(fields, progress.stages[*id]);
    if (const std::optional<QString> id = nameAfter(openerPrefix, key))
        return readFigure(fields[u"fluency"], storedCounts, learning.openerFluency[*id]);
    if (const std::optional<QString> name = nameAfter(ownOpenerPrefix, key)) {
        const std::optional<OwnOpener> own = OwnOpener::read(fields);
        if (own)
            learning.ownOpeners[*name] = *own;
        return own.has_value();
    }
    if (const std::optional<QString> name = nameAfter(positionPrefix, key))
        return readPosition(*name, fields, progress);
    if (const std::optional<QString> name = nameAfter(customPrefix, key)) {
        // A game that does not read may have a goal or rules from a later version, so its line is kept.
        if (const std::optional<CustomGame> game = CustomGameText::gameIn(fields))
            progress.customGames[*name] = *game;
        return true;
    }
    if (const std::optional<QString> pair = nameAfter(rivalryPrefix, key)) {
        auto& [first, second] = progress.rivalries.byPair_[*pair];
        return readFigure(fields[u"first"], storedCounts, first) && readFigure(fields[u"second"], storedCounts, second);
    }
    const auto kind = std::ranges::find(exercises::allPuzzleKinds, key, ratingKey);
    return kind == exercises::allPuzzleKinds.end() || readRating(fields, learning.ratings[indexOf(*kind)]);
}

bool ProgressText::readDaily(const FieldReader& fields, LearningProgress& learning)
{
    if (!readFigure(fields[u"longest"], {1, storedDays.most - storedDays.least + 1}, learning.longestStreak_))
        return false;
    for (const QStringView text : fields[u"days"].split(u',')) {
        if (!readToday(text, learning.days_.emplace_back()))
            return false;
    }
    for (const QStringView text : fields[u"runs"].split(u',')) {
        const QList<QStringView> ends = text.split(u'/');
        LearningProgress::Streak& streak = learning.streaks_.emplace_back();
        if (ends.size() != 2 || !readDay(ends[0], streak.first) || !readDay(ends[1], streak.last)
            || !Range<int>{1, learning.longestStreak_}.contains(streak.length()))
            return false;
    }
    return true;
}

QMap<QString, FieldWriter> ProgressText::fieldsByKey(const PlayerProgress& progress)
{
    const LearningProgress& learning = progress.learning;
    QMap<QString, FieldWriter> lines;
    if (!learning.days_.isEmpty())
        lines[dailyKey] = dailyFields(learning);
    if (learning.wasOfferedFirstLesson)
        lines[welcomeKey].add(u"offered", "1");
    for (const exercises::Technique technique : learning.shown)
        lines[shownKey].add(toQString(nameOf(technique)), "1");
    for (const auto& [name, count] : habitFields) {
        if (learning.habits.pieces > 0)
            lines[habitsKey].add(name, figureText(learning.habits.*count, storedCounts));
    }
    if (!learning.reminders.dismissed_.isEmpty())
        lines[dismissedKey].add(u"ids", learning.reminders.dismissed_.join(u','));
    if (learning.reminders.known() > 0)
        lines[mistakesKey].add(u"known", figureText(learning.reminders.known(), storedCounts));
    for (const auto& [id, reminder] : learning.reminders.all().asKeyValueRange())
        lines[mistakePrefix + asKey(id)] = reminderFields(reminder);
    for (const auto& [id, stars] : learning.stars.asKeyValueRange())
        lines[lessonPrefix + asKey(id)].add(u"stars", figureText(stars, storedStars));
    for (const auto& [id, fluency] : learning.openerFluency.asKeyValueRange())
        lines[openerPrefix + asKey(id)].add(u"fluency", figureText(fluency, storedCounts));
    for (const auto& [name, own] : learning.ownOpeners.asKeyValueRange())
        lines[ownOpenerPrefix + asKey(name)] = own.fields();
    for (const exercises::PuzzleKind kind : exercises::allPuzzleKinds) {
        if (const exercises::Rating rating = learning.ratings[indexOf(kind)]; rating != exercises::Rating())
            lines[ratingKey(kind)] = ratingFields(rating);
    }
    if (progress.feats != Feats())
        lines[featsKey] = featFields(progress.feats);
    for (const auto& [id, record] : progress.stages.asKeyValueRange())
        lines[stagePrefix + asKey(id)] = stageFields(record);
    for (const SavedPosition& position : progress.positions)
        lines[positionPrefix + asKey(position.name)] = fieldsOf(position.start);
    for (const auto& [name, game] : progress.customGames.asKeyValueRange())
        lines[customPrefix + asKey(name)] = CustomGameText::fieldsOf(game);
    for (const auto& [pair, wins] : progress.rivalries.byPair_.asKeyValueRange()) {
        lines[rivalryPrefix + asKey(pair)]
            .add(u"first", figureText(wins[0], storedCounts))
            .add(u"second", figureText(wins[1], storedCounts));
    }
    return lines;
}

FieldWriter ProgressText::dailyFields(const LearningProgress& learning)
{
    QStringList days;
    for (const LearningProgress::DayRecord& record : learning.days_)
        days << todayText(record);
    QStringList streaks;
    for (const LearningProgress::Streak& streak : learning.streaks_)
        streaks << dayText(streak.first) + '/' + dayText(streak.last);
    return FieldWriter()
        .add(u"days", days.join(','))
        .add(u"longest", learning.longestStreak_)
        .add(u"runs", streaks.join(','));
}

} // namespace fangkuai
