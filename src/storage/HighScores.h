#pragma once

#include "storage/IniFile.h"
#include "storage/Paths.h"
#include "storage/Result.h"

#include <QObject>

#include <functional>

namespace fangkuai {

/// The records. Each is a key of its own and the top ten is worked out on reading, so that two running copies never
/// undo each other. A backup copy mends whatever damage the file takes.
class HighScores : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;
    static constexpr int places = 10;

    explicit HighScores(Paths paths, QObject* parent = nullptr);

    /// Takes in what other copies have added, and mends the file if it needs it.
    void reload();
    /// Keeps \a result if it is a record and not there yet. Returns false if it could not be saved; it then
    /// stays in memory and is saved with the next change.
    bool add(const Result& result);
    /// Does nothing unless a save has failed.
    void retrySaving();
    void rename(const QString& id, const QString& name);
    /// The backup copy too. If it fails, the records stay.
    void clear();

    [[nodiscard]] QList<Result> top(Table table) const;
    [[nodiscard]] std::optional<Result> best(Table table) const;
    /// From 1; none if it is not in its top ten.
    [[nodiscard]] std::optional<int> placeOf(const QString& id) const;
    /// Of a table ranked by wins, which keeps them all.
    [[nodiscard]] int wins(Table table) const;
    /// False while there may be records that could not be read.
    [[nodiscard]] bool isComplete() const { return complete_; }

signals:
    void changed();
    void problem(const QString& message);

private:
    using Results = QMap<QString, Result>;

    /// Signals only after the lock is gone, for a slot may call back.
    void transact(const std::function<void()>& edit);
    /// Lets \a edit change results_ under one lock. Returns what the player must be told.
    QStringList readEditWrite(const std::function<void()>& edit);
    [[nodiscard]] QList<Result> sorted(Table table) const;

    Paths paths_;
    Results results_;
    Results unsaved_;
    bool complete_ = false;
    /// So that a lasting problem is told once for each new result, and not at every reload.
    QStringList said_;
};

} // namespace fangkuai
