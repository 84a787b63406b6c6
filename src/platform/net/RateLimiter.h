#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace fangkuai::net {

/// Limits how often something happens, as a token bucket. It saves up a few seconds' worth, as a delay ends in a burst.
class RateLimiter {
public:
    static constexpr int secondsSaved = 5;

    explicit RateLimiter(int perSecond) : perSecond_(perSecond), left_(perSecond * secondsSaved) { sinceLast_.start(); }

    /// Uses up one token, or returns false if none is left.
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
