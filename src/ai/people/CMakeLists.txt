fangkuai_add_library(people NO_QT
    SOURCES Inputs.cpp Model.cpp ModelWeights.cpp Survey.cpp
    LINKS fangkuai_bot)
