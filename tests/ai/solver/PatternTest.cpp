#include "ai/solver/Asking.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::solver;
using namespace fangkuai::test;
using Fault = Pattern::Fault;

namespace {

Rows queuesOf(std::string_view text)
{
    const QueueTree tree(patternOf(text), 1);
    return queuesIn(tree, tree.all());
}

int queueCountOf(std::string_view text)
{
    return QueueTree(patternOf(text), 0).queueCount();
}

/// Returns each start of that many \a pieces, followed by the number of queues that begin so.
Rows countedStartsOf(std::string_view text, int pieces)
{
    const QueueTree tree(patternOf(text), pieces - 1);
    Rows starts;
    tree.forEachStart(tree.all(), [&](const QueueTree::Queue& start) {
        starts.push_back(lettersOf(start));
        return true;
    });
    auto start = starts.begin();
    for (const QueueTree::Branch& branch : tree[tree.root().node].branches) {
        QueueSet set = tree.none();
        set.add(branch.bits, tree.all(), branch.bits);
        *start++ += std::to_string(tree.queuesIn(set));
    }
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
        QCOMPARE(queuesOf("T,I,T"), Rows{"TIT"});
        QCOMPARE(queuesOf("[SZT]p2,S"), (Rows{"TSS", "TZS", "STS", "SZS", "ZTS", "ZSS"}));
        QCOMPARE(queuesOf("[SZ],[SZ]"), (Rows{"SS", "SZ", "ZS", "ZZ"}));
        QCOMPARE(queuesOf("*"), (Rows{"I", "O", "T", "S", "Z", "J", "L"}));
        QCOMPARE(queuesOf(" i ,\t[s Z] P2"), (Rows{"ISZ", "IZS"}));
        QCOMPARE(countedStartsOf("[SZ]p2,O,*p7", 2), (Rows{"SZ5040", "ZS5040"}));
        QCOMPARE(queueCountOf("O,[SZ]p2,*p7"), 10'080);
        QCOMPARE(queuesOf("O,[SZ]p2,*p7").back(), "OZSLJZSTOI");
    }

    void readsThePlayersShortForms()
    {
        QCOMPARE(queuesOf("*!"), queuesOf("*p7"));
        QCOMPARE(queuesOf("[^T]!"), queuesOf("[IOSZJL]p6"));
        QCOMPARE(queuesOf("[^ti]"), (Rows{"O", "S", "Z", "J", "L"}));
        QCOMPARE(queuesOf("T*p3"), queuesOf("T,*p3"));
        QCOMPARE(queuesOf("TI[SZ]!*p2L,**"), queuesOf("T,I,[SZ]p2,*p2,L,*,*"));
    }

    void alternativesGiveEachQueueOnce()
    {
        QCOMPARE(queuesOf("T[SZ]; I,O"), (Rows{"IO", "TS", "TZ"}));
        QCOMPARE(queuesOf("T[SZ];[TI]S;T"), (Rows{"IS", "T", "TS", "TZ"}));
        QCOMPARE(queueCountOf("T[SZ];[TI]S;T"), 4);
        QCOMPARE(queueCountOf("*!;*!;T[^T]!"), 5040);

        QCOMPARE(countedStartsOf("T*p2;T[SZ]S;I", 1), (Rows{"I1", "T43"}));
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
        std::string text = "[IOT]";
        for (int power = 0; power < 7; ++power)
            text += ",[IOTSZ],[IO]";
        QCOMPARE(queueCountOf(text), Pattern::mostQueues);
        QCOMPARE(faultIn(text + ",[IO]"), Fault::TooManyQueues);
        QCOMPARE(faultIn(text + ";T"), Fault::TooManyQueues);
        QCOMPARE(faultIn("*p7,*p7,*p7,*p7,*p7,*p7,*p7"), Fault::TooManyQueues);

        std::string longest = "T";
        for (int length = 1; length < Pattern::mostPieces; ++length)
            longest += ",T";
        QCOMPARE(queuesOf(longest), Rows{std::string(Pattern::mostPieces, 'T')});
        QCOMPARE(faultIn(longest + ",T"), Fault::TooManyPieces);
    }
};

FANGKUAI_TEST(PatternTest, QCoreApplication)
#include "PatternTest.moc"
