fangkuai_add_library(learn_room MOC UIC
    SOURCES ExercisePage.cpp ExercisePanel.cpp ExerciseScene.cpp KeyCap.cpp KeyPad.cpp LearnPage.cpp LearnRoom.cpp
            ShapeView.cpp SheetTexts.cpp Shelf.cpp ShelfCard.cpp Shelves.cpp Stars.cpp
    LINKS fangkuai_kit)
