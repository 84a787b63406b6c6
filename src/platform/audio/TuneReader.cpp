#include "platform/audio/TuneReader.h"

#include <QMap>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace fangkuai {
namespace {

using namespace Qt::StringLiterals;

using ErrorMessage = std::optional<QString>;

/// The names are in the order of Instrument.
constexpr std::array instrumentNames{"flute"_L1, "zither"_L1, "lute"_L1, "bass"_L1, "block"_L1};
static_assert(instrumentNames.size() == allInstruments.size());

std::optional<NoteEvent> noteEventOf(QStringView word)
{
    if (word == u".")
        return NoteEvent{NoteEvent::Kind::Rest};
    if (word == u"-")
        return NoteEvent{NoteEvent::Kind::Hold};

    // Only the five notes of the effects' scale can be written, so that music and effects never clash.
    constexpr QStringView digits = u"12356";
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const qsizetype degree = digits.indexOf(word.front());
    const QStringView sign = word.sliced(1);
    const int octave = sign == u"'" ? 1 : sign == u"," ? -1 : 0;
    if (degree < 0 || (octave == 0 && !sign.isEmpty()))
        return std::nullopt;
    return NoteEvent{NoteEvent::Kind::Note, semitones[degree] + 12 * octave};
}

ErrorMessage readNumber(const QString& text, int least, int most, int& number)
{
    if (number != 0)
        return u"this was given before"_s;
    number = text.toInt();
    if (number < least || number > most)
        return u"expected a number from %1 to %2"_s.arg(least).arg(most);
    return std::nullopt;
}

class TuneBuilder {
public:
    ErrorMessage readLine(const QString& keyword, const QString& rest);
    [[nodiscard]] const Tune& tune() const { return tune_; }

private:
    ErrorMessage beginPhrase(const QString& name);
    ErrorMessage readPart(std::size_t instrument, const QString& text);
    ErrorMessage play(const QStringList& names);

    Tune tune_;
    int beatsPerBar_ = 0;
    QMap<QString, std::vector<Tune::Row>> phrases_;
    /// The phrase being read, and the instruments that it has so far.
    QString phrase_;
    QList<std::size_t> parts_;
};

ErrorMessage TuneBuilder::readLine(const QString& keyword, const QString& rest)
{
    if (keyword == u"tempo")
        return readNumber(rest, 40, 160, tune_.beatsPerMinute);
    if (keyword == u"beats")
        return readNumber(rest, 2, 8, beatsPerBar_);
    if (keyword == u"phrase")
        return beginPhrase(rest);
    if (keyword == u"play")
        return play(rest.split(u' '));
    if (const auto name = std::ranges::find(instrumentNames, keyword); name != instrumentNames.end())
        return readPart(name - instrumentNames.begin(), rest);
    return u"unknown word \"%1\""_s.arg(keyword);
}

ErrorMessage TuneBuilder::beginPhrase(const QString& name)
{
    if (tune_.beatsPerMinute == 0 || beatsPerBar_ == 0)
        return u"tempo and beats must come first"_s;
    if (name.isEmpty() || name.contains(u' ') || phrases_.contains(name))
        return u"a phrase needs one word of its own as a name"_s;
    phrase_ = name;
    parts_.clear();
    return std::nullopt;
}

ErrorMessage TuneBuilder::readPart(std::size_t instrument, const QString& text)
{
    if (phrase_.isEmpty() || parts_.contains(instrument))
        return u"this part needs a new phrase"_s;
    parts_.append(instrument);

    const QStringList bars = text.split(u'|');
    const qsizetype stepsPerBar = beatsPerBar_ * Tune::stepsPerBeat;
    std::vector<Tune::Row>& steps = phrases_[phrase_];
    if (steps.empty())
        steps.resize(bars.size() * stepsPerBar);
    if (const qsizetype expected = std::ssize(steps) / stepsPerBar; bars.size() != expected)
        return u"expected %1 bars, found %2"_s.arg(expected).arg(bars.size());

    auto step = steps.begin();
    for (qsizetype bar = 0; bar < bars.size(); ++bar) {
        const QList<QStringView> words = QStringView(bars[bar]).split(u' ', Qt::SkipEmptyParts);
        if (words.size() != stepsPerBar)
            return u"expected %1 steps in bar %2, found %3"_s.arg(stepsPerBar).arg(bar + 1).arg(words.size());
        for (const QStringView word : words) {
            const std::optional<NoteEvent> event = noteEventOf(word);
            if (!event)
                return u"\"%1\" is no note"_s.arg(word);
            (*step++)[instrument] = *event;
        }
    }
    return std::nullopt;
}

ErrorMessage TuneBuilder::play(const QStringList& names)
{
    for (const QString& name : names) {
        const auto phrase = phrases_.constFind(name);
        if (phrase == phrases_.constEnd())
            return u"unknown phrase \"%1\""_s.arg(name);
        tune_.steps.insert(tune_.steps.end(), phrase->begin(), phrase->end());
    }
    return std::nullopt;
}

} // namespace

std::variant<Tune, TuneError> readTune(const QString& text)
{
    TuneBuilder builder;
    int number = 0;
    for (const QString& written : text.split(u'\n')) {
        ++number;
        const QString line = written.left(written.indexOf(u'#')).simplified();
        if (line.isEmpty())
            continue;
        const QString keyword = line.left(line.indexOf(u' '));
        if (const ErrorMessage error = builder.readLine(keyword, line.mid(keyword.size() + 1)))
            return TuneError{number, *error};
    }
    if (builder.tune().steps.empty())
        return TuneError{number, u"nothing is played"_s};
    return builder.tune();
}

} // namespace fangkuai
