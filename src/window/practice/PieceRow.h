#pragma once

#include "game/core/Vocabulary.h"

#include <QButtonGroup>
#include <QWidget>

#include <optional>

namespace fangkuai {

class Appearance;

/// A row with a button for each of the seven pieces, and an eighth that stands for no piece.
class PieceRow : public QWidget {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Colours, ///< The buttons show single cells, and the eighth is grey.
        Hold,    ///< The buttons show whole pieces, and the eighth empties the hold.
        Queue,   ///< The buttons show whole pieces, and the eighth takes the last one back.
    };

    explicit PieceRow(QWidget* parent = nullptr);

    /// Creates the buttons. Call this only once.
    void addButtons(Look look, const Appearance& appearance);
    /// Sets the tool tips and accessible names. In \a pattern, %1 stands for a piece's letter.
    void setNames(const QString& pattern, const QString& noPieceName);
    void setCheckedPiece(std::optional<PieceType> piece);

signals:
    void chosen(std::optional<fangkuai::PieceType> piece);

private:
    QButtonGroup buttons_;
};

} // namespace fangkuai
