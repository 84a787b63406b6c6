fangkuai_add_library(tutor MOC
    SOURCES Assignment.cpp Quiz.cpp StillBoard.cpp Trainer.cpp TrainerInput.cpp Tutor.cpp WayFinder.cpp
    LINKS fangkuai_coach fangkuai_course fangkuai_devices fangkuai_storage)
