fangkuai_add_library(people NO_QT
    SOURCES Animals.cpp Character.cpp Inputs.cpp Model.cpp ModelWeights.cpp Survey.cpp
    LINKS fangkuai_bot)
