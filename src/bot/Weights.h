#pragma once

#include "core/Catalog.h"

namespace fangkuai::bot {

/// What each feature of a move or a stack is worth. Whole numbers, so that every platform plays alike.
struct Weights {
    // The move
    int attack = 0;
    int single = 0;
    int twoRows = 0;
    int threeRows = 0;
    int quad = 0;
    int miniClear = 0;
    int spinSingle = 0;
    int spinDouble = 0;
    int spinTriple = 0;
    /// A T that clears nothing by a spin.
    int wastedT = 0;
    int garbageRowCleared = 0;
    int landingHeight = 0;

    // What is in hand
    int backToBack = 0;
    int heldT = 0;
    int heldI = 0;

    // Height
    int height = 0;
    /// Squared rows above half the field, waiting garbage included.
    int danger = 0;

    // Holes: empty cells under filled ones
    int hole = 0;
    int rowWithHoles = 0;
    /// A filled cell right above a hole.
    int roof = 0;
    /// A hole that a piece can slide into from the side.
    int openHole = 0;
    /// A filled cell anywhere above a hole.
    int cover = 0;

    // The surface, but for the well: its lowest column
    int step = 0;
    int stepSquared = 0;
    int levelPair = 0;
    /// Rows beyond the first by which a column lies below both neighbours.
    int pit = 0;
    /// How unevenly the tops fall on a chessboard's colours. Only a T evens them.
    int parity = 0;

    // The well
    int wellDepth = 0;
    /// Up to four rows that lack only the well's cell.
    int readyRow = 0;
    int wellAtWall = 0;
    int wellBesideWall = 0;
    int wellThirdFromWall = 0;
    /// The difference in height between its two sides.
    int wellStep = 0;

    // T-spin slots, by the rows that they would clear. The stack is then judged as the T would leave it.
    int emptySlot = 0;
    int singleSlot = 0;
    int doubleSlot = 0;
    int tripleSlot = 0;
    int uprightSlot = 0;
    /// A slot for which no T is in sight.
    int slotWithoutT = 0;
    /// A slot that lacks only its roof.
    int notch = 0;

    // Digging: the player's own cells above the holes of the top garbage rows
    int firstHoleCover = 0;
    int secondHoleCover = 0;
    int thirdHoleCover = 0;
    /// Cells to fill before the rows that cover the first hole are gone.
    int firstHoleWork = 0;
    int secondHoleWork = 0;
};

const Weights& weightsFor(Aim aim);

} // namespace fangkuai::bot
