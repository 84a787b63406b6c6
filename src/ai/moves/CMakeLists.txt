fangkuai_add_library(moves NO_QT
    SOURCES Field.cpp FrameRoute.cpp Keys.cpp Moves.cpp Perft.cpp PlacementGenerator.cpp Position.cpp Route.cpp
            Taps.cpp Trial.cpp
    LINKS fangkuai_core)
