fangkuai_add_library(core NO_QT
    SOURCES AutoShift.cpp Board.cpp Catalog.cpp Command.cpp ConsoleMotion.cpp ConsoleRules.cpp ContinuousStepper.cpp
            Dealer.cpp Finesse.cpp FrameStepper.cpp Game.cpp Garbage.cpp GarbageFeeder.cpp Goal.cpp GoalCells.cpp
            Grade.cpp Handicap.cpp LeagueRules.cpp MasterMotion.cpp MasterRules.cpp Match.cpp ModernRules.cpp
            Notation.cpp Playfield.cpp Rotation.cpp RuleSet.cpp Rules.cpp Scoring.cpp Seating.cpp Sections.cpp
            Setup.cpp Tally.cpp Timing.cpp TutorialRules.cpp Zodiac.cpp)
