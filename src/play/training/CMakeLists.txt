fangkuai_add_library(training MOC
    SOURCES Assignment.cpp Quiz.cpp StillBoard.cpp Trainer.cpp TrainerInput.cpp Tutor.cpp WayFinder.cpp
    LINKS fangkuai_content fangkuai_engine fangkuai_storage)
