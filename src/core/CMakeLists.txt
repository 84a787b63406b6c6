fangkuai_add_library(core
    SOURCES AutoShift.cpp Board.cpp Catalog.cpp Dealer.cpp Finesse.cpp Game.cpp Garbage.cpp Match.cpp Medals.cpp
            Notation.cpp RuleSets.cpp Rules.cpp Scoring.cpp Tally.cpp)
