#pragma once

#include "bot/Plan.h"
#include "bot/Position.h"
#include "bot/Review.h"

namespace fangkuai::bot {

/// The plainest thing that \a played does wrong and \a better does not. None if there is nothing to point at.
std::optional<Mistake::Reason> diagnose(const Position& position, const Plan& played, const Plan& better, Aim aim);

} // namespace fangkuai::bot
