fangkuai_add_library(coach NO_QT
    SOURCES Advice.cpp Diagnosis.cpp Features.cpp GivingUp.cpp Judge.cpp MoveRater.cpp OpenerIndex.cpp Outlook.cpp
            PayOff.cpp Problem.cpp Reason.cpp RecordedTurn.cpp Review.cpp Summary.cpp Tempo.cpp Variation.cpp
    LINKS fangkuai_bot fangkuai_exercises fangkuai_replay Threads::Threads)
