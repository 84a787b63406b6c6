fangkuai_add_library(learn_room MOC UIC
    SOURCES DrillTexts.cpp ExercisePage.cpp ExercisePanel.cpp ExerciseScene.cpp ExerciseTexts.cpp KeyPad.cpp
            LearnPage.cpp OpenerShelf.cpp OwnOpenerDialog.cpp QuizPage.cpp QuizPanel.cpp QuizScene.cpp QuizTexts.cpp
            ReminderShelf.cpp ShapeView.cpp Shelf.cpp ShelfCard.cpp Shelves.cpp TrainingPage.cpp TrainingPanel.cpp
            TrainingPointer.cpp
    LINKS fangkuai_kit fangkuai_training)
