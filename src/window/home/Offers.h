#pragma once

#include "data/profile/Result.h"
#include "window/home/GameCard.h"
#include "window/kit/Context.h"
#include "window/kit/Request.h"

#include <QCoreApplication>

namespace fangkuai {

struct Options;

/// What one card of the home page starts.
struct Offer {
    enum class Section : std::uint8_t { Alone, Learn, Against };
    enum class Way : std::uint8_t { Play, Watch, Browse };

    Section section = Section::Alone;
    Way way = Way::Play;
    /// Watch takes the game that was chosen for it instead.
    GameKind kind = GameKind::Classic;
    /// For Browse, which has no game: the page that it leads to.
    Request shelf = Request::Lessons;

    [[nodiscard]] bool isPlayed() const { return way == Way::Play; }
    [[nodiscard]] bool isHalfCard() const { return section == Section::Learn || way == Way::Browse; }
    [[nodiscard]] Table tableIn(const Options& options) const;
};

/// The cards of the home page: which there are, what they say, and their options.
class Offers {
    Q_DECLARE_TR_FUNCTIONS(Offers)

public:
    /// In the order of the page.
    static QList<Offer> all();
    static GameCard::Content contentOf(const Offer& offer, const Context& context);
    static GameCard::Content contentToContinue(const Match& saved);
    static GameCard::Content contentOfFirstLesson();
    static GameCard::Content contentOfDue(int count);
    static void addOptions(GameCard& card, const Offer& offer, Preferences& preferences);

private:
    static GameCard::Content contentOfShelf(Request shelf, const Context& context);
    static void addSpeed(GameCard& card, GameKind kind, Preferences& preferences);
};

} // namespace fangkuai
