#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace fangkuai::net {

/// Limits how often something happens. What is not used is saved up for a few seconds, since a delay comes as a burst.
class RateLimiter {
public:
    static constexpr int secondsSaved = 5;

    explicit RateLimiter(int perSecond) : perSecond_(perSecond), left_(perSecond * secondsSaved) { sinceLast_.start(); }

    /// Returns whether there was one left.
    bool take()
    {
        const double earned = static_cast<double>(sinceLast_.restart()) * perSecond_ / 1000;
        left_ = std::min<double>(left_ + earned, perSecond_ * secondsSaved);
        if (left_ < 1)
            return false;
        --left_;
        return true;
    }

private:
    int perSecond_;
    double left_;
    QElapsedTimer sinceLast_;
};

} // namespace fangkuai::net
