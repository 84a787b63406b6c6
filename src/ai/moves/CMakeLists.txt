fangkuai_add_library(moves NO_QT
    SOURCES Field.cpp FrameRoute.cpp FrameSimulation.cpp KeySequence.cpp ModernPlacements.cpp Perft.cpp PieceShapes.cpp
            PlacementGenerator.cpp
            Position.cpp Route.cpp InstantPlay.cpp Turn.cpp
    LINKS fangkuai_core)
