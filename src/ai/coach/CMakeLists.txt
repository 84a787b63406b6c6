fangkuai_add_library(coach NO_QT
    SOURCES Advice.cpp Appraisal.cpp Diagnosis.cpp Features.cpp Judge.cpp OpenerIndex.cpp Outlook.cpp PayOff.cpp
            Problem.cpp Reason.cpp Review.cpp Summary.cpp Tempo.cpp Turns.cpp Variation.cpp
    LINKS fangkuai_bot fangkuai_exercises fangkuai_replay Threads::Threads)
