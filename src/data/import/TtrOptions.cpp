#include "data/import/TtrOptions.h"

#include "base/Text.h"
#include "game/core/Vocabulary.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace fangkuai::ttr {
namespace {

constexpr Range<double> frameCounts{0, 1e9};
constexpr Range<double> smallNumbers{0, 1000};
constexpr Range<double> chances{0, 1};

/// Whether JavaScript, in which the files are written, would take \a value for true. An empty list counts as unset too.
bool isSet(const QJsonValue& value)
{
    return value.toBool() || value.toDouble() != 0 || !value.toString().isEmpty() || !value.toArray().isEmpty()
        || !value.toObject().isEmpty();
}

/// Returns all options in one object, under the names that new files use.
QJsonObject flattened(QJsonObject object)
{
    const auto adopt = [&object](const QString& key, const QString& prefix) {
        const QJsonObject inner = object[key].toObject();
        for (auto each = inner.begin(); each != inner.end(); ++each)
            object[prefix + each.key()] = *each;
    };
    adopt("objective", "objective_");
    adopt("handling", "handling.");
    for (const QString old : {"gbase", "gspeed"}) {
        if (object.contains(old))
            object["level" + old] = object.value(old);
    }
    return object;
}

} // namespace

/// Reads options one by one, and remembers the first that cannot be played.
class Options::Reader {
public:
    explicit Reader(const QJsonObject& object) : object_(flattened(object)) {}

    /// An option that has no default must be there.
    double number(QStringView key, std::optional<double> otherwise, Range<double> range = smallNumbers)
    {
        const QJsonValue value = object_.value(key);
        if (value.isUndefined() && otherwise)
            return *otherwise;
        // Old files write false where they mean 0.
        if ((value.isDouble() || value == false) && range.contains(value.toDouble()))
            return value.toDouble();
        refuse(key);
        return range.least;
    }

    template <class Integer = int>
    Integer whole(QStringView key, std::optional<double> otherwise, Range<double> range = smallNumbers)
    {
        const double value = number(key, otherwise, range);
        if (value != std::floor(value))
            refuse(key);
        return static_cast<Integer>(value);
    }

    [[nodiscard]] bool flag(QStringView key, bool otherwise = false) const
    {
        return object_.contains(key) ? isSet(object_.value(key)) : otherwise;
    }

    [[nodiscard]] QString word(QStringView key) const { return object_.value(key).toString(); }

    /// Returns the index of the option's value among those that are \a covered, of which the first is the default.
    int choice(QStringView key, const QList<QJsonValue>& covered)
    {
        const qsizetype index = object_.contains(key) ? covered.indexOf(object_.value(key)) : 0;
        if (index < 0)
            refuse(key);
        return static_cast<int>(std::max<qsizetype>(index, 0));
    }

    void refuse(QStringView key)
    {
        const QByteArray inList = QJsonDocument(QJsonArray{object_.value(key)}).toJson(QJsonDocument::Compact);
        const QString value = excerpt(inList.sliced(1).chopped(1).toStdString());
        fail(object_.contains(key)
                 ? tr("It was played with the option %1 set to %2, which Fangkuai does not cover.").arg(key, value)
                 : tr("Its option %1 is missing.").arg(key));
    }

    void fail(const QString& message) { failure_ = failure_.value_or(Failure{message}); }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

private:
    QJsonObject object_;
    std::optional<Failure> failure_;
};

OrFailure<Options> Options::read(const QJsonObject& object, const QDateTime& date)
{
    constexpr double largestExactInteger = 9'007'199'254'740'991;
    Reader read(object);
    Options options;
    options.version = read.whole(u"version", {}, {15, 19});
    refuseUncovered(read);
    options.seed = read.whole<std::int64_t>(u"seed", {}, {0, largestExactInteger});
    options.handling = handlingIn(read);
    options.gravity = {read.number(u"g", 0.02, frameCounts), read.number(u"gincrease", 0),
                       read.number(u"gmargin", 0, frameCounts)};
    options.gravityMayBeInstant = read.flag(u"gravitymay20g", true);
    options.lockFrames = read.number(u"locktime", 30, frameCounts);
    options.lockResets = read.whole(u"lockresets", 15, frameCounts);
    options.allowsFlip = read.flag(u"allow180");
    options.allowsHardDrop = read.flag(u"allow_harddrop", true);
    options.allowsHold = read.flag(u"display_hold", true);
    options.holdsWithoutLimit = read.flag(u"infinite_hold");
    options.previews = read.flag(u"display_next", true) ? read.whole(u"nextcount", 5) : 0;
    options.startsGently = read.flag(u"no_szo");
    options.spins = static_cast<SpinRule>(read.choice(u"spinbonuses", {"T-spins", "all-mini", "all-mini+"}));
    options.clutches = read.flag(u"clutch", true);
    options.locksOut = !read.flag(u"nolockout");
    if (read.flag(u"levels"))
        options.levels = levelsIn(read);
    const qsizetype objective = QStringList{"none", "lines", "timed", "garbage"}.indexOf(read.word(u"objective_type"));
    options.objective = static_cast<Objective>(std::max<qsizetype>(objective, 0));
    options.objectiveCount = read.whole(u"objective_count", 0, frameCounts);
    options.attack = attackIn(read);
    options.garbage = garbageIn(read);

    const auto isBefore = [&date](const char* moment) {
        return date.isValid() && date < QDateTime::fromString(moment, Qt::ISODate);
    };
    options.garbage.openerPieces -= isBefore("2025-02-16T00:00:00Z") ? 1 : 0;
    options.garbage.cancellingEndsAttack = options.version >= 19 && !isBefore("2025-05-06T19:00:00Z");
    if (read.failure())
        return *read.failure();
    return options;
}

void Options::refuseUncovered(Reader& read)
{
    if (read.flag(u"zenith"))
        read.fail(tr("It is a game of Quick Play, whose rules Fangkuai does not cover."));
    for (const QStringView key : {u"are",
                                  u"lineclear_are",
                                  u"infinitemovement",
                                  u"infinite_movement",
                                  u"masterlevels",
                                  u"usebombs",
                                  u"map",
                                  u"stock",
                                  u"garbagephase",
                                  u"garbagequeue",
                                  u"garbageabsolutecap",
                                  u"garbageattackcap",
                                  u"messiness_nosame",
                                  u"messiness_center",
                                  u"messiness_timeout",
                                  u"can_undo",
                                  u"inverted",
                                  u"b2bextras",
                                  u"allclear_charges",
                                  u"garbagefavor",
                                  u"shielded"}) {
        if (read.flag(key))
            read.refuse(key);
    }
    const double width = read.number(u"boardwidth", 10);
    const double height = read.number(u"boardheight", 20);
    if (width != 10 || height != 20)
        read.fail(tr("Its board is %1 × %2, and Fangkuai covers only 10 × 20.").arg(width).arg(height));
    read.choice(u"boardbuffer", {20});
    read.choice(u"kickset", {"SRS+"});
    read.choice(u"bagtype", {"7-bag", "7bag"});
    read.choice(u"combotable", {"multiplier"});
    read.choice(u"garbageblocking", {"combo blocking"});
    read.choice(u"roundmode", {"down"});
    for (const QStringView key : {u"survivalmode", u"garbagetargetbonus"})
        read.choice(key, {"none"});
    for (const QStringView key : {u"garbageholesize", u"receivemultiplier", u"cancelmultiplier"})
        read.choice(key, {1});
}

Handling Options::handlingIn(Reader& read)
{
    return {
        .das = read.number(u"handling.das", {}),
        .arr = read.number(u"handling.arr", {}),
        .dasCut = read.number(u"handling.dcd", 0),
        .softDrop = read.number(u"handling.sdf", {}, {1, 1000}),
        .guardsDrop = read.flag(u"handling.safelock"),
        .cancelsDas = read.flag(u"handling.cancel"),
        .mayFallInstantly = read.flag(u"handling.may20g", true),
        .turnsOnEntry = read.word(u"handling.irs") == u"hold",
        .holdsOnEntry = read.word(u"handling.ihs") == u"hold",
    };
}

LevelOptions Options::levelsIn(Reader& read)
{
    return {
        .first = read.whole(u"startinglevel", 1, {1, 1000}),
        .linesFactor = read.number(u"levelspeed", 1, {0.001, 1000}),
        .fixedLines =
            read.flag(u"levelstatic") ? std::optional(read.number(u"levelstaticspeed", 10, {1, 1000})) : std::nullopt,
        .gravityBase = read.number(u"levelgbase", 0.8),
        .gravityStep = read.number(u"levelgspeed", 0.007),
    };
}

AttackOptions Options::attackIn(Reader& read)
{
    return {
        .multiplier = {read.number(u"garbagemultiplier", 1), read.number(u"garbageincrease", 0),
                       read.number(u"garbagemargin", 0, frameCounts)},
        .chains = read.flag(u"b2bchaining"),
        .charges = read.flag(u"b2bcharging"),
        .chargesAt = read.whole(u"b2bcharge_at", 4),
        .chargeBase = read.whole(u"b2bcharge_base", 0),
        .paysForGarbage = read.flag(u"garbagespecialbonus"),
        .countsPerfectClears = read.flag(u"allclears", true),
        .perfectClearRows = read.number(u"allclear_garbage", 10),
        .perfectClearBackToBack = read.whole(u"allclear_b2b", 0),
        .perfectClearSendsBonus = read.flag(u"allclear_b2b_sends"),
        .perfectClearAddsToDifficult = read.flag(u"allclear_b2b_dupes", true),
    };
}

GarbageOptions Options::garbageIn(Reader& read)
{
    return {
        .isOn = read.flag(u"hasgarbage"),
        .travelFrames = read.whole(u"garbagespeed", 20, frameCounts),
        .cap = {read.number(u"garbagecap", 8), read.number(u"garbagecapincrease", 0),
                read.number(u"garbagecapmargin", 0, frameCounts)},
        .highestCap = read.number(u"garbagecapmax", 40),
        .risesGradually = read.choice(u"garbageentry", {"instant", "continuous"}) == 1,
        .framesBetweenRows = read.number(u"garbageare", 5),
        .framesAfterClear = read.number(u"garbagearebump", 12),
        .crossingAttacksCancel = read.choice(u"passthrough", {"zero", false}) == 0,
        .openerPieces = read.whole(u"openerphase", 0),
        .holeMovesBetween = read.number(u"messiness_change", 1, chances),
        .holeMovesWithin = read.number(u"messiness_inner", 0, chances),
    };
}

} // namespace fangkuai::ttr
