fangkuai_add_library(coach NO_QT
    SOURCES Advice.cpp Clarity.cpp Cost.cpp Defeat.cpp Diagnosis.cpp Features.cpp FirstPass.cpp GivingUp.cpp Judge.cpp
            Mistake.cpp MoveRater.cpp OpenerIndex.cpp Outlook.cpp PayOff.cpp Praise.cpp Problem.cpp Proficiency.cpp
            Reason.cpp RecordedTurn.cpp Repertoire.cpp Review.cpp Sequel.cpp SetUps.cpp Slips.cpp Steering.cpp
            Summary.cpp Tempo.cpp Variation.cpp
    LINKS fangkuai_bot fangkuai_exercises fangkuai_people fangkuai_replay Threads::Threads)
