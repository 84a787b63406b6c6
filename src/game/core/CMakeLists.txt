fangkuai_add_library(core NO_QT
    SOURCES AutoShift.cpp Board.cpp Catalog.cpp Command.cpp ConsoleMotion.cpp ConsoleRules.cpp ContinuousStepper.cpp
            Dealer.cpp Finesse.cpp FrameStepper.cpp Game.cpp Garbage.cpp GarbageFeeder.cpp Goal.cpp Grade.cpp
            Handicap.cpp LeagueRules.cpp MasterMotion.cpp MasterRules.cpp Match.cpp ModernRules.cpp Notation.cpp
            Playfield.cpp Rotation.cpp Rules.cpp RuleSet.cpp Scoring.cpp Seating.cpp Sections.cpp Setup.cpp Tally.cpp
            Timing.cpp Zodiac.cpp
    TutorialRules.cpp)
