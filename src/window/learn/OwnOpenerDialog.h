#pragma once

#include "base/Worker.h"
#include "data/profile/OwnOpener.h"

#include <QDialog>

#include <memory>

namespace fangkuai {

namespace Ui {
class OwnOpenerDialog;
}
namespace content {
class PastedOpener;
}
class ProgressStore;
struct Theme;

/// `OwnOpenerDialog` shows an opener of the player's own with its odds, and keeps, renames or deletes it.
class OwnOpenerDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog for the fumen in \a text and returns it. If that has no opener, it says why and returns null.
    static OwnOpenerDialog* paste(const QString& text, ProgressStore& progressStore, const Theme& theme,
                                  QWidget* parent);
    /// Opens the dialog for the opener that is kept under \a name and returns it, or null if there is none.
    static OwnOpenerDialog* edit(const QString& name, ProgressStore& progressStore, const Theme& theme,
                                 QWidget* parent);
    ~OwnOpenerDialog() override;

    void accept() override;

signals:
    /// The opener is now kept under this \a name.
    void kept(const QString& name);
    /// The player wants the opener deleted, and has yet to confirm that.
    void deleteChosen();

private:
    OwnOpenerDialog(const QString& name, OwnOpener own, ProgressStore& progressStore, const Theme& theme,
                    QWidget* parent);

    void count(const content::PastedOpener& pasted);
    void showFacts(const QStringList& notes);
    void updateButtons();
    [[nodiscard]] QString name() const;

    ProgressStore& progressStore_;
    std::unique_ptr<Ui::OwnOpenerDialog> ui_;
    OwnOpener own_;
    /// This is empty for an opener that has just been pasted.
    QString keptName_;
    bool isDrillable_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
