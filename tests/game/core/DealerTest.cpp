#include "game/core/Dealer.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <cmath>
#include <map>
#include <set>

using namespace fangkuai;

namespace {

/// Counts how often things happened, beside how often their odds say that they should have.
class Odds {
public:
    void note(const std::string& what, double chance, bool happened)
    {
        Count& count = counts_[what];
        count.surplus += (happened ? 1 : 0) - chance;
        count.variance += chance * (1 - chance);
    }

    void noteDeal(const std::string& when, PieceType dealt, const std::function<double(PieceType)>& chanceOf)
    {
        for (const PieceType type : allPieceTypes)
            note(letterOf(type) + when, chanceOf(type), type == dealt);
    }

    /// Lists the counts that are more than four standard deviations from their expectation.
    [[nodiscard]] std::string outliers() const
    {
        std::string found;
        for (const auto& [what, count] : counts_)
            found += std::abs(count.surplus) > 4 * std::sqrt(count.variance) ? what + "; " : "";
        return found;
    }

private:
    struct Count {
        double surplus = 0;
        double variance = 0;
    };
    std::map<std::string, Count> counts_;
};

double oneInSeven(PieceType /*type*/)
{
    return 1.0 / 7;
}

std::string after(PieceType last)
{
    return std::string(" after ") + letterOf(last);
}

/// A recent piece needs three recent draws before it; the others share the rest.
double chanceInMaster(const std::string& lastFour, PieceType type)
{
    const auto recent = static_cast<double>(std::set(lastFour.begin(), lastFour.end()).size());
    if (lastFour.find(letterOf(type)) != std::string::npos)
        return std::pow(recent / 7, 3) / 7;
    return (1 - std::pow(recent / 7, 4)) / (7 - recent);
}

std::string firstLetters(const Rules& rules, std::uint64_t seed, std::size_t count)
{
    Dealer dealer(rules.dealing, seed);
    std::string letters;
    while (letters.size() < count)
        letters += letterOf(dealer.take().type);
    return letters;
}

} // namespace

class DealerTest : public QObject {
    Q_OBJECT

private slots:
    void classicAndBasicDealAnyPieceAfterAny()
    {
        for (const Rules* rules : {&classicRules(), &basicRules()}) {
            Dealer dealer(rules->dealing, 1);
            Odds odds;
            PieceType last = dealer.take().type;
            for (int deal = 0; deal < 20'000; ++deal) {
                const PieceType dealt = dealer.take().type;
                odds.noteDeal(after(std::exchange(last, dealt)), dealt, oneInSeven);
            }
            QCOMPARE(odds.outliers(), std::string());
        }
    }

    void onlyClassicDealsPiecesTurnedAndEachWayAlike()
    {
        for (const Rules* rules : allRules()) {
            Dealer dealer(rules->dealing, 2);
            Odds odds;
            for (int deal = 0; deal < 5'000; ++deal) {
                const Dealt dealt = dealer.take();
                for (int rotation = 0; rotation < 4; ++rotation) {
                    const double unturned = rotation == 0 ? 1 : 0;
                    odds.note(letterOf(dealt.type) + std::to_string(rotation),
                              rules == &classicRules() ? 0.25 : unturned, dealt.rotation == rotation);
                }
            }
            QCOMPARE(odds.outliers(), std::string());
        }
    }

    void aBagHasAnyPieceInAnyPlace()
    {
        Dealer dealer(modernRules().dealing, 3);
        Odds odds;
        for (int deal = 0; deal < 21'000; ++deal)
            odds.noteDeal(" in place " + std::to_string(deal % 7), dealer.take().type, oneInSeven);
        QCOMPARE(odds.outliers(), std::string());
    }

    void consoleBeginsWithAnyPieceAndMasterWithNoSZOrO()
    {
        Odds odds;
        for (std::uint64_t seed = 0; seed < 5'000; ++seed) {
            odds.noteDeal(" in Console", Dealer(consoleRules().dealing, seed).take().type, oneInSeven);
            odds.noteDeal(" in Master", Dealer(masterRules().dealing, seed).take().type, [](PieceType type) {
                return std::string_view("IJLT").find(letterOf(type)) != std::string_view::npos ? 0.25 : 0;
            });
        }
        QCOMPARE(odds.outliers(), std::string());
    }

    void consoleSeldomRepeatsAndHasAFavouriteAfterEachPiece()
    {
        using enum PieceType;
        const std::map<PieceType, PieceType> favourite{{T, Z}, {J, T}, {L, T}, {Z, J}, {O, O}, {S, S}, {I, S}};
        Dealer dealer(consoleRules().dealing, 4);
        Odds odds;
        PieceType last = dealer.take().type;
        for (int deal = 0; deal < 60'000; ++deal) { // One lot in 64 is then over six deviations.
            const PieceType dealt = dealer.take().type;
            odds.noteDeal(after(last), dealt, [&](PieceType type) {
                return ((type == last ? 2 : 10) + (type == favourite.at(last) ? 2 : 0)) / 64.0;
            });
            last = dealt;
        }
        QCOMPARE(odds.outliers(), std::string());
    }

    void masterDrawsFourTimesToAvoidTheLastFour()
    {
        const std::string letters = firstLetters(masterRules(), 5, 20'000);
        Odds odds;
        for (std::size_t deal = 6; deal < letters.size(); ++deal) {
            for (std::size_t ago = 1; ago <= 6; ++ago) {
                const char earlier = letters[deal - ago];
                odds.note("as " + std::to_string(ago) + " ago",
                          chanceInMaster(letters.substr(deal - 4, 4), *pieceTypeOf(earlier)), letters[deal] == earlier);
            }
        }
        QCOMPARE(odds.outliers(), std::string());
    }

    void masterBeginsAsIfAfterFourZ()
    {
        Odds odds;
        for (std::uint64_t seed = 0; seed < 3'000; ++seed) {
            const std::string letters = "ZZZZ" + firstLetters(masterRules(), seed, 5);
            for (std::size_t deal = 1; deal < 5; ++deal) {
                odds.noteDeal(" in place " + std::to_string(deal), *pieceTypeOf(letters[deal + 4]),
                              [&](PieceType type) { return chanceInMaster(letters.substr(deal, 4), type); });
            }
        }
        QCOMPARE(odds.outliers(), std::string());
    }

    void piecesThatWereAskedForComeFirstAndCountAsDealt()
    {
        using enum PieceType;
        const std::vector<Dealt> asked{{I}, {J}, {L}, {T}};
        Odds odds;
        for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
            Dealer dealer(masterRules().dealing, seed, asked);
            for (const Dealt dealt : asked)
                QCOMPARE(dealer.take(), dealt);
            odds.noteDeal("", dealer.take().type, [](PieceType type) { return chanceInMaster("IJLT", type); });
        }
        QCOMPARE(odds.outliers(), std::string());
    }

    void everyPreviewComesTrue()
    {
        for (const Rules* rules : {&classicRules(), &modernRules(), &consoleRules(), &masterRules()}) {
            Dealer dealer(rules->dealing, 6);
            for (int round = 0; round < 50; ++round) {
                const std::vector shown(dealer.previews().begin(), dealer.previews().end());
                QCOMPARE(std::ssize(shown), rules == &modernRules() ? 5 : 1);
                for (const Dealt dealt : shown)
                    QCOMPARE(dealer.take(), dealt);
            }
        }
    }

    /// Stored replays depend on this.
    void aSeedDealsTheSamePiecesEverywhere()
    {
        QCOMPARE(firstLetters(consoleRules(), 42, 20), std::string("JITTJISZTJTZSLTJLTIZ"));
        QCOMPARE(firstLetters(masterRules(), 42, 20), std::string("JITLZJOISZLJOSILTJSZ"));
    }
};

FANGKUAI_TEST(DealerTest, QCoreApplication)
#include "DealerTest.moc"
