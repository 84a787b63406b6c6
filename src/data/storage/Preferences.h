#pragma once

#include "base/Worker.h"
#include "data/storage/Changes.h"
#include "data/storage/OptionsText.h"
#include "data/storage/Paths.h"
#include "data/storage/SaveWarning.h"
#include "data/storage/SettingsFile.h"

#include <atomic>

namespace fangkuai {

/// A player's options, which a worker saves as soon as they change. An invalid value in the file falls back to its
/// default without affecting the others, and stays in the file for its author to correct.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const Paths& paths, const BindingCheck& isBinding = {}, QObject* parent = nullptr);
    ~Preferences() override;

    [[nodiscard]] const Options& options() const { return options_; }
    void change(const std::function<void(Options&)>& edit);

    template <class T, class Owner>
    void set(T Owner::* field, const std::type_identity_t<T>& value)
    {
        change([&](Options& options) { options.*field = value; });
    }

    void setShared(const SharedOptions& shared);

    /// Returns a message that names the file's invalid lines, or an empty string. Each line is named only once, ever.
    QString takeNotice();

    /// Returns what has changed since the last save that worked.
    [[nodiscard]] Changes unsavedChanges() const;
    /// Applies an earlier run's unsavedChanges(), except to options that were changed since.
    void restore(const Changes& changes);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Tries again to write whatever could not be written, or was deleted while the program ran.
    void save();
    /// Blocks until the worker is idle. Call it only when the program is ending.
    void finish() { worker_.finish(); }

signals:
    void changed(const fangkuai::Options& before);

private:
    [[nodiscard]] IniFile::Values values() const;
    WriteFailure write(IniFile::Values values);

    QString path_;
    BindingCheck isBinding_;
    Options options_;
    Options saved_;
    bool isUnreadable_ = false;
    /// The lines of the file that could not be understood.
    QStringList invalidLines_;
    /// The checksums of the invalid lines that the player has been told about.
    QStringList reportedChecksums_;
    SaveWarning warning_;

    /// Numbers the saves, so that the worker can skip all but the last of a burst, such as a slider makes.
    std::atomic<int> latestSave_ = 0;
    /// The files are used only on the worker's thread. The first player needs no second one, because the SharedOptions
    /// are kept in theirs.
    std::optional<SettingsFile> file_;
    std::optional<SettingsFile> sharedFile_;
    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
