#include "ai/solver/Pattern.h"
#include "ai/solver/Carving.h"
#include "ai/solver/PerfectClear.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;
using Fault = Pattern::Fault;

namespace {

Pattern patternOf(std::string_view text)
{
    return std::get<Pattern>(Pattern::parse(text));
}

Rows startsOf(std::string_view text, int pieces = Pattern::mostPieces)
{
    Rows starts;
    patternOf(text).forEachStart(
        pieces, [&](std::span<const PieceType> start, int /*queues*/) { starts.push_back(lettersOf(start)); });
    return starts;
}

std::optional<Fault> faultIn(std::string_view text)
{
    const auto parsed = Pattern::parse(text);
    const auto* error = std::get_if<Pattern::Error>(&parsed);
    return error != nullptr ? std::optional(error->fault) : std::nullopt;
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void listsItsQueues()
    {
        QCOMPARE(startsOf("T,I,T"), Rows{"TIT"});
        QCOMPARE(startsOf("[SZT]p2,S"), (Rows{"TSS", "TZS", "STS", "SZS", "ZTS", "ZSS"}));
        QCOMPARE(startsOf("[SZ],[SZ]"), (Rows{"SS", "SZ", "ZS", "ZZ"}));
        QCOMPARE(startsOf("*"), (Rows{"I", "O", "T", "S", "Z", "J", "L"}));
        QCOMPARE(startsOf(" i ,\t[s Z] P2"), (Rows{"ISZ", "IZS"}));
        QCOMPARE(startsOf("O,[SZ]p2,*p7", 2), (Rows{"OS", "OZ"}));
        QCOMPARE(patternOf("O,[SZ]p2,*p7").queueCount(), 10'080);
        QCOMPARE(startsOf("O,[SZ]p2,*p7").back(), "OZSLJZSTOI");
    }

    void readsThePlayersShortForms()
    {
        QCOMPARE(startsOf("*!"), startsOf("*p7"));
        QCOMPARE(startsOf("[^T]!"), startsOf("[IOSZJL]p6"));
        QCOMPARE(startsOf("[^ti]"), (Rows{"O", "S", "Z", "J", "L"}));
        QCOMPARE(startsOf("T*p3"), startsOf("T,*p3"));
        QCOMPARE(startsOf("TI[SZ]!*p2L,**"), startsOf("T,I,[SZ]p2,*p2,L,*,*"));
    }

    void alternativesGiveEachQueueOnce()
    {
        QCOMPARE(startsOf("T[SZ]; I,O"), (Rows{"IO", "TS", "TZ"}));
        QCOMPARE(startsOf("T[SZ];[TI]S;T"), (Rows{"IS", "T", "TS", "TZ"}));
        QCOMPARE(patternOf("T[SZ];[TI]S;T").queueCount(), 4);
        QCOMPARE(patternOf("*!;*!;T[^T]!").queueCount(), 5040);

        Rows starts;
        patternOf("T*p2;T[SZ]S;I").forEachStart(1, [&](std::span<const PieceType> start, int queues) {
            starts.push_back(lettersOf(start) + std::to_string(queues));
        });
        QCOMPARE(starts, (Rows{"I1", "T43"}));
    }

    void namesWhatIsWrong()
    {
        for (const char* text : {"", " ", "T,", ",T", "T,,I", "T;", ";T", "T;;I", "T,;I"})
            QCOMPARE(faultIn(text), Fault::EmptyPart);
        for (const char* text :
             {"Q", "[]p1", "[^]", "[TQ]p1", "[TI", "[", "T]", "^T", "p3", "!", "*!!", "*p2!", "*p2x", "方"})
            QCOMPARE(faultIn(text), Fault::UnknownPart);
        for (const char* text : {"*p", "*p0", "*p8", "*p-1", "*p!", "[^T]p7", "[SZ]p3", "*p99999999999999999999"})
            QCOMPARE(faultIn(text), Fault::BadCount);
        QCOMPARE(faultIn("[TIt]p2"), Fault::RepeatedLetter);
        QCOMPARE(faultIn("[^TT]"), Fault::RepeatedLetter);
        QCOMPARE(faultIn("[^IOTSZJL]!"), Fault::EmptySet);
        QCOMPARE(std::get<Pattern::Error>(Pattern::parse("T,*p9,I")).part, "*p9");
    }

    void keepsItsLimits()
    {
        std::string text = "[IOTSZ],[IO]";
        for (int power = 1; power < 6; ++power)
            text += ",[IOTSZ],[IO]";
        QCOMPARE(patternOf(text).queueCount(), Pattern::mostQueues);
        QCOMPARE(faultIn(text + ",[IO]"), Fault::TooManyQueues);
        QCOMPARE(faultIn(text + ";T"), Fault::TooManyQueues);
        QCOMPARE(faultIn("*p7,*p7,*p7,*p7,*p7,*p7,*p7"), Fault::TooManyQueues);

        std::string longest = "T";
        for (int length = 1; length < Pattern::mostPieces; ++length)
            longest += ",T";
        QCOMPARE(startsOf(longest), Rows{std::string(Pattern::mostPieces, 'T')});
        QCOMPARE(faultIn(longest + ",T"), Fault::TooManyPieces);
    }

    void countsAsEachQueueAloneDoes()
    {
        // These queues are longer than some boards need, just long enough for others, or too short.
        const Pattern pattern = patternOf("[TI],*p3,[LJ];T[^T]p3;*p2");
        int inAll = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Carving carving = carve(random, 1 + seed % 5);
            const Field field(carving.board);
            int solved = 0;
            pattern.forEachStart(Pattern::mostPieces, [&](std::span<const PieceType> queue, int /*queues*/) {
                solved +=
                    findPerfectClear(rulesets::modern, field, {{queue.begin(), queue.end()}}, carving.rows) ? 1 : 0;
            });
            QCOMPARE(countPerfectClears(field, pattern, carving.rows), solved);
            inAll += solved;
        }
        QCOMPARE_GT(inAll, 1000);
    }

    void countsNoneWhereThereCanBeNone()
    {
        QCOMPARE(countPerfectClears({}, patternOf("O,O,O,O,O"), 2), 1);
        QCOMPARE(countPerfectClears({}, patternOf("O,O,O,O"), 2), 0);
        QCOMPARE(countPerfectClears({}, patternOf("*p7,*"), 3), 0);
    }

    void fullRowsClearAtOnceAndCountAmongTheRows()
    {
        const auto count = [](const Rows& rows, int lines) {
            return countPerfectClears(Field(boardFrom(rows)), patternOf("*p2"), lines);
        };
        const Rows sandwich{"XXXXXXXXXX", "XXXXXX....", "XXXXXXXXXX"};
        QCOMPARE(count(sandwich, 3), 12);
        QCOMPARE(count(sandwich, 2), 0);
        QCOMPARE(count(sandwich, 1), 0);
        QCOMPARE(count(repeated("XXXXXXXXXX", 2), 2), 42);
        QCOMPARE(count(repeated("XXXXXXXXXX", 2), 1), 0);
    }

    void givesUpRatherThanGuess()
    {
        const Field field(boardFrom(repeated("XXXXX.....", 4)));
        const Pattern pattern = patternOf("*p3,T,I");
        const int solved = countPerfectClears(field, pattern, 4).value();
        QCOMPARE(countPerfectClears(field, pattern, 4, 100), std::nullopt);
        for (int positions = 1; positions < 1'000'000; positions *= 2)
            QCOMPARE(countPerfectClears(field, pattern, 4, positions).value_or(solved), solved);
    }
};

FANGKUAI_TEST(PatternTest, QCoreApplication)
#include "PatternTest.moc"
