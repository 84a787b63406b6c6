#pragma once

#include "window/board/Theme.h"

#include <QCoreApplication>

class QTextDocument;

namespace fangkuai {

class Bindings;

/// `HelpText` writes How to play into a document, with pictures in the player's theme.
class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    HelpText(QTextDocument& document, const Theme& theme, qreal zoom, qreal pixelRatio);

    void write(const Bindings& bindings);

private:
    struct Illustration {
        /// The board is written as rows with spaces between them. A small letter is a ghost, and a full row is lit.
        const char* board;
        QString title;
        QString words;
    };

    QString basics();
    QString scoring();
    QString medals();
    [[nodiscard]] static QString keyTable(const Bindings& bindings);
    [[nodiscard]] static QString gameList();
    static QString matches();
    [[nodiscard]] static QString termList();
    QString illustrated(const QList<Illustration>& illustrations);
    QString imageTag(const QImage& image);

    QTextDocument& document_;
    const Theme& theme_;
    qreal zoom_;
    qreal pixelRatio_;
    int images_ = 0;
};

} // namespace fangkuai
