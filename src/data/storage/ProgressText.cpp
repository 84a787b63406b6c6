#include "data/storage/ProgressText.h"

#include "data/profile/PositionText.h"

#include <algorithm>

namespace fangkuai {
namespace {

using NamedValues = PositionText::Fields;

constexpr QLatin1StringView dailyKey("daily");
constexpr QLatin1StringView mistakesKey("mistakes");
constexpr QLatin1StringView welcomeKey("welcome");
constexpr QLatin1StringView lessonPrefix("lesson.");
constexpr QLatin1StringView mistakePrefix("mistake.");
constexpr QLatin1StringView openerPrefix("opener.");
constexpr QLatin1StringView positionPrefix("position.");
constexpr QLatin1StringView ratingPrefix("rating.");
constexpr QLatin1StringView rivalryPrefix("rivalry.");

constexpr Range<int> storedStars{0, LearningProgress::mostStars};
/// Well short of where adding to one would overflow.
constexpr Range<int> storedCounts{0, 999'999'999};
/// From the year 1 to the year 9999.
constexpr Range<int> storedDays{-719'162, 2'932'896};

/// Keys have no capitals and hardly any punctuation, so the rest is percent-encoded, with `_` for the sign.
QString asKey(const QString& name)
{
    return QString::fromLatin1(name.toUtf8().toPercentEncoding({}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ~", '_').toLower());
}

/// None unless \a key is \a prefix and then a name as asKey() spells it.
std::optional<QString> nameAfter(QLatin1StringView prefix, const QString& key)
{
    if (!key.startsWith(prefix))
        return std::nullopt;
    // With the prefix, or a name that begins with a byte order mark would lose it.
    const QString name = QString::fromUtf8(QByteArray::fromPercentEncoding(key.toLatin1(), '_')).sliced(prefix.size());
    return prefix + asKey(name) == key ? std::optional(name) : std::nullopt;
}

QString ratingKey(exercises::PuzzleKind kind)
{
    return ratingPrefix + toQString(nameOf(kind));
}

std::optional<NamedValues> valuesIn(const QString& key, const QString& text)
{
    const std::optional<QStringView> fields = CheckedFile::checkedFields(key, text);
    if (!fields)
        return std::nullopt;
    NamedValues values;
    for (const QString& field : fields->toString().split(' '))
        values[field.section(':', 0, 0)] = field.section(':', 1);
    return values;
}

/// Returns whether \a text is a number within \a range.
bool readFigure(const QString& text, Range<int> range, int& figure)
{
    const std::optional<int> number = numberIn<int>(text.toStdString());
    figure = number.value_or(0);
    return number && range.contains(*number);
}

/// At the nearest end of \a range if it is outside, or it would read back as damage.
QString spellFigure(qint64 figure, Range<int> range)
{
    return QString::number(std::clamp<qint64>(figure, range.least, range.most));
}

bool readDay(const QString& text, exercises::Day& day)
{
    int number = 0;
    const bool isDay = readFigure(text, storedDays, number);
    day = exercises::Day(std::chrono::days(number));
    return isDay;
}

QString spellDay(exercises::Day day)
{
    return spellFigure(day.time_since_epoch().count(), storedDays);
}

bool readToday(const QString& text, LearningProgress::Today& record)
{
    const QStringList parts = text.split('/');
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

QString spellToday(const LearningProgress::Today& record)
{
    QString marks;
    for (std::size_t index = 0; index < record.solved.size(); ++index)
        marks += record.solved[index] ? '1' : '0';
    const QString race = record.bestRace ? spellFigure(record.bestRace->count(), storedCounts) : QString();
    return spellDay(record.day) + '/' + marks + '/' + race;
}

bool readRating(const NamedValues& fields, exercises::Rating& rating)
{
    return readFigure(fields["points"], exercises::Rating::range, rating.points)
        && readFigure(fields["tried"], storedCounts, rating.tried)
        && readFigure(fields["solved"], {0, rating.tried}, rating.solved);
}

NamedValues spellRating(exercises::Rating rating)
{
    return {
        {"points", spellFigure(rating.points, exercises::Rating::range)},
        {"tried", spellFigure(rating.tried, storedCounts)},
        {"solved", spellFigure(std::min(rating.solved, rating.tried), storedCounts)},
    };
}

bool readPosition(const QString& name, const NamedValues& fields, PlayerProgress& progress)
{
    const std::optional<StartingPosition> start = PositionText::start(fields);
    if (!start)
        return false;
    const SavedPosition position{name, *start};
    progress.add(position);
    return position.isValid();
}

bool readReminder(const NamedValues& fields, Reminder& reminder)
{
    const std::optional<coach::Problem> problem = PositionText::problem(fields);
    reminder.problem = problem.value_or(coach::Problem());
    return problem && readFigure(fields["loss"], storedCounts, reminder.loss)
        && readDay(fields["since"], reminder.since) && readDay(fields["due"], reminder.due)
        && readFigure(fields["passes"], {0, Reminder::passesToKnow - 1}, reminder.passes)
        && readFigure(fields["tries"], storedCounts, reminder.tries);
}

NamedValues spellReminder(const Reminder& reminder)
{
    NamedValues fields = PositionText::spell(reminder.problem);
    fields["loss"] = spellFigure(reminder.loss, storedCounts);
    fields["since"] = spellDay(reminder.since);
    fields["due"] = spellDay(reminder.due);
    fields["passes"] = QString::number(reminder.passes);
    fields["tries"] = spellFigure(reminder.tries, storedCounts);
    return fields;
}

} // namespace

bool ProgressText::isIntact(const QString& key, const QString& text)
{
    const std::optional<Fields> fields = valuesIn(key, text);
    PlayerProgress scratch;
    return fields && IniFile::isPlainName(key) && readLine(key, *fields, scratch);
}

PlayerProgress ProgressText::read(const CheckedFile::Lines& lines)
{
    PlayerProgress progress;
    for (const auto& [key, text] : lines.asKeyValueRange())
        readLine(key, valuesIn(key, text).value_or(Fields()), progress);
    return progress;
}

void ProgressText::update(CheckedFile::Lines& lines, const PlayerProgress& before, const PlayerProgress& after)
{
    QMap<QString, Fields> old = spell(before);
    const QMap<QString, Fields> current = spell(after);
    for (const auto& [key, fields] : current.asKeyValueRange()) {
        if (old.take(key) == fields)
            continue;
        Fields all = valuesIn(key, lines.value(key)).value_or(Fields());
        all.insert(fields);
        QStringList words;
        for (const auto& [name, value] : std::as_const(all).asKeyValueRange())
            words << name + ':' + value;
        lines[key] = CheckedFile::withCheck(key, words.join(' '));
    }
    lines.removeIf([&old](CheckedFile::Lines::iterator line) { return old.contains(line.key()); });
}

bool ProgressText::readLine(const QString& key, const Fields& fields, PlayerProgress& progress)
{
    LearningProgress& learning = progress.learning;
    if (key == dailyKey)
        return readDaily(fields, learning);
    if (key == welcomeKey) {
        learning.wasOfferedFirstLesson = fields["offered"] == "1";
        return learning.wasOfferedFirstLesson || fields["offered"] == "0";
    }
    if (key == mistakesKey)
        return readFigure(fields["known"], storedCounts, learning.reminders.known_);
    if (const std::optional<QString> id = nameAfter(mistakePrefix, key))
        return PositionText::namesUnknownGame(fields) || readReminder(fields, learning.reminders.byId_[*id]);
    if (const std::optional<QString> id = nameAfter(lessonPrefix, key))
        return readFigure(fields["stars"], storedStars, learning.stars[*id]);
    if (const std::optional<QString> id = nameAfter(openerPrefix, key))
        return readFigure(fields["fluency"], storedCounts, learning.openerFluency[*id]);
    if (const std::optional<QString> name = nameAfter(positionPrefix, key))
        return readPosition(*name, fields, progress);
    if (const std::optional<QString> pair = nameAfter(rivalryPrefix, key)) {
        auto& [first, second] = progress.rivalries.byPair_[*pair];
        return readFigure(fields["first"], storedCounts, first) && readFigure(fields["second"], storedCounts, second);
    }
    const auto kind = std::ranges::find(exercises::allPuzzleKinds, key, ratingKey);
    return kind == exercises::allPuzzleKinds.end() || readRating(fields, learning.ratings[indexOf(*kind)]);
}

bool ProgressText::readDaily(const Fields& fields, LearningProgress& learning)
{
    if (!readFigure(fields["longest"], {1, storedDays.most - storedDays.least + 1}, learning.longestRun_))
        return false;
    for (const QString& text : fields["days"].split(',')) {
        if (!readToday(text, learning.days_.emplace_back()))
            return false;
    }
    for (const QString& text : fields["runs"].split(',')) {
        LearningProgress::Run& run = learning.runs_.emplace_back();
        if (!readDay(text.section('/', 0, 0), run.first) || !readDay(text.section('/', 1), run.last)
            || !Range<int>{1, learning.longestRun_}.contains(run.length()))
            return false;
    }
    return true;
}

QMap<QString, ProgressText::Fields> ProgressText::spell(const PlayerProgress& progress)
{
    const LearningProgress& learning = progress.learning;
    QMap<QString, Fields> lines;
    if (!learning.days_.isEmpty())
        lines[dailyKey] = spellDaily(learning);
    if (learning.wasOfferedFirstLesson)
        lines[welcomeKey] = {{"offered", "1"}};
    if (learning.reminders.known() > 0)
        lines[mistakesKey] = {{"known", spellFigure(learning.reminders.known(), storedCounts)}};
    for (const auto& [id, reminder] : learning.reminders.all().asKeyValueRange())
        lines[mistakePrefix + asKey(id)] = spellReminder(reminder);
    for (const auto& [id, stars] : learning.stars.asKeyValueRange())
        lines[lessonPrefix + asKey(id)] = {{"stars", spellFigure(stars, storedStars)}};
    for (const auto& [id, fluency] : learning.openerFluency.asKeyValueRange())
        lines[openerPrefix + asKey(id)] = {{"fluency", spellFigure(fluency, storedCounts)}};
    for (const exercises::PuzzleKind kind : exercises::allPuzzleKinds) {
        if (const exercises::Rating rating = learning.ratings[indexOf(kind)]; rating != exercises::Rating())
            lines[ratingKey(kind)] = spellRating(rating);
    }
    for (const SavedPosition& position : progress.positions)
        lines[positionPrefix + asKey(position.name)] = PositionText::spell(position.start);
    for (const auto& [pair, wins] : progress.rivalries.byPair_.asKeyValueRange()) {
        lines[rivalryPrefix + asKey(pair)] = {{"first", spellFigure(wins[0], storedCounts)},
                                              {"second", spellFigure(wins[1], storedCounts)}};
    }
    return lines;
}

ProgressText::Fields ProgressText::spellDaily(const LearningProgress& learning)
{
    QStringList days;
    for (const LearningProgress::Today& record : learning.days_)
        days << spellToday(record);
    QStringList runs;
    for (const LearningProgress::Run& run : learning.runs_)
        runs << spellDay(run.first) + '/' + spellDay(run.last);
    return {{"days", days.join(',')}, {"longest", QString::number(learning.longestRun_)}, {"runs", runs.join(',')}};
}

} // namespace fangkuai
