#pragma once

#include "data/profile/Result.h"
#include "window/kit/Context.h"
#include "window/kit/Location.h"

#include <QObject>

class QWidget;

namespace fangkuai {

/// `DialogOpener` opens the dialog of a given kind, and passes on what the player chooses in it.
class DialogOpener : public QObject {
    Q_OBJECT

public:
    /// The dialogs are children of \a owner.
    DialogOpener(const Context& context, QWidget& owner);

    /// A dialog that lists results opens at \a table.
    void open(DialogKind kind, Table table);

signals:
    void replayChosen(const QString& path);
    void playChosen(fangkuai::Table table);

private:
    void chooseReplayFile();

    Context context_;
    QWidget& owner_;
    QString latestGameId_;
};

} // namespace fangkuai
