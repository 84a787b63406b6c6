#pragma once

#include "storage/Disk.h"
#include "storage/Options.h"
#include "storage/Paths.h"

#include <QObject>

#include <functional>

namespace fangkuai {

/// The player's options, saved the moment they change. A value that makes no sense falls back to its default, alone.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    explicit Preferences(const Paths& paths, QObject* parent = nullptr);

    [[nodiscard]] const Options& options() const { return options_; }
    void change(const std::function<void(Options&)>& edit);

    template <class T>
    void set(T Options::*field, const std::type_identity_t<T>& value)
    {
        change([&](Options& options) { options.*field = value; });
    }

signals:
    void changed(const fangkuai::Options& before);
    void problem(const QString& message);

private:
    WriteFailure save();

    QString path_;
    Options options_;
    /// What the file had when it was last read or written, so that only our own changes are written over it.
    QMap<QString, QString> saved_;
};

} // namespace fangkuai
