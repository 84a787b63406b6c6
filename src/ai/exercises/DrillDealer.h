#pragma once

#include "ai/exercises/Drill.h"

// Chooses the bags for drills. The same seed always deals the same.
namespace fangkuai::exercises {

/// Whether the drill of perfect clears may deal bags with which no build makes one.
enum class HopelessDeals : std::uint8_t { Barred, Allowed };

/// Deals bags that a player would choose \a opener for: they take it to its end, with hard drops alone if any bags do,
/// and otherwise with as few kicks and tucks as were found. Returns nothing if it finds no such bags, or is stopped.
std::optional<Drill> dealDrill(const Opener& opener, std::uint64_t seed, HopelessDeals hopeless = HopelessDeals::Barred,
                               const std::stop_token& stop = {});

inline constexpr std::chrono::seconds timeToChoose{20};

/// Deals a first bag that suits one of \a openers and, if it finds such a bag, rules out another. To stack the first
/// shape of any of them in time passes. They must all start on an empty board.
std::optional<Drill> dealChoice(std::span<const Opener> openers, std::uint64_t seed, const std::stop_token& stop = {});

/// Returns how many of the bagOrders can stack a first shape of \a opener, on either side. It is an estimate for a
/// shape that takes pieces from the second bag too, since each order is followed by just one random deal.
int countFirstBags(const Opener& opener, const std::stop_token& stop = {});

} // namespace fangkuai::exercises
