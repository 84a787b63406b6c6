#pragma once

#include "data/import/TranscriptCursor.h"
#include "window/kit/Context.h"
#include "window/kit/PanelPage.h"

namespace fangkuai {

/// `RoundsPage` lists the rounds of an imported match.
class RoundsPage : public PanelPage {
    Q_OBJECT

public:
    explicit RoundsPage(const Context& context, QWidget* parent = nullptr);

    void setFile(SharedImport file);
    /// Lets go of the file, which may be large.
    void forget();

signals:
    /// The cursor stands at the moment at which the viewer is to begin.
    void roundChosen(const fangkuai::TranscriptCursor& cursor, bool plays);

protected:
    QWidget* createPanel(QWidget* parent) override;

private:
    Context context_;
    SharedImport file_;
};

} // namespace fangkuai
