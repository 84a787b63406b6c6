#pragma once

#include "data/storage/Disk.h"

#include <QTimer>

namespace fangkuai {

/// Holds a warning for as long as something cannot be written, and signals when it is time to try again.
class SaveWarning : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds retryInterval{2};

    SaveWarning();

    /// Takes the outcome of the latest attempt to write, and raises or clears the warning.
    void follow(const WriteFailure& failure);
    /// Returns the warning for the player, or an empty string while everything is saved.
    [[nodiscard]] const QString& message() const { return message_; }
    /// Returns why the latest attempt failed, if it did.
    [[nodiscard]] const WriteFailure& failure() const { return failure_; }

signals:
    void changed(const QString& before, const QString& now);
    void retryDue();

private:
    WriteFailure failure_;
    QString message_;
    QTimer timer_;
};

} // namespace fangkuai
