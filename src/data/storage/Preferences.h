#pragma once

#include "base/Worker.h"
#include "data/storage/Changes.h"
#include "data/storage/OptionsText.h"
#include "data/storage/Paths.h"
#include "data/storage/SaveWarning.h"
#include "data/storage/SettingsFile.h"

#include <atomic>

namespace fangkuai {

/// The player's options, which a worker saves the moment they change. A value that makes no sense falls back to its
/// default, alone, and stays in the file for its author to correct.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const Paths& paths, const BindingCheck& isBinding = {}, QObject* parent = nullptr);
    ~Preferences() override;

    [[nodiscard]] const Options& options() const { return options_; }
    void change(const std::function<void(Options&)>& edit);

    template <class T>
    void set(T Options::* field, const std::type_identity_t<T>& value)
    {
        change([&](Options& options) { options.*field = value; });
    }

    /// Names the lines of the file that make no sense, each once and never again. Empty if there is nothing to say.
    QString takeNotice();

    /// What has been changed since the last save that worked.
    [[nodiscard]] Changes unsavedChanges() const;
    /// Applies an earlier run's unsavedChanges(), except to options that were changed since.
    void restore(const Changes& changes);

    [[nodiscard]] const SaveWarning& warning() const { return warning_; }
    /// Writes whatever could not be written, or was deleted under us.
    void save();
    /// Blocks until the worker is done. For when the program ends.
    void finish() { worker_.finish(); }

signals:
    void changed(const fangkuai::Options& before);

private:
    [[nodiscard]] IniFile::Values values() const;

    QString path_;
    BindingCheck isBinding_;
    Options options_;
    Options saved_;
    bool isUnreadable_ = false;
    /// As the file has them.
    QStringList invalidLines_;
    /// The checksums of those that the player has been told of.
    QStringList reportedChecksums_;
    SaveWarning warning_;

    /// Lets the worker skip all but the last of a burst of changes, such as a slider's.
    std::atomic<int> latestSave_ = 0;
    /// Belongs to the worker's thread.
    std::optional<SettingsFile> file_;
    Worker worker_{Worker::Kind::Files};
};

} // namespace fangkuai
