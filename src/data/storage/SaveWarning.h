#pragma once

#include "data/storage/Disk.h"

#include <QTimer>

namespace fangkuai {

/// Stands for as long as something could not be written, and says when to try again.
class SaveWarning : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds retryInterval{2};

    SaveWarning();

    /// How the latest attempt went.
    void follow(const WriteFailure& failure);
    /// Empty while all is saved.
    [[nodiscard]] const QString& message() const { return message_; }
    /// How the latest attempt failed, if it did.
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
