fangkuai_add_library(kit MOC UIC
    SOURCES Appearance.cpp Arrows.cpp BoardPage.cpp CachedPictures.cpp Card.cpp CardFace.cpp ClipJob.cpp Clips.cpp
            Comparison.cpp DayWatcher.cpp Emblem.cpp FishermansWord.cpp FlatStyle.cpp Gauges.cpp IconButton.cpp
            KeyCap.cpp LineFootage.cpp ListStyle.cpp MatchEffects.cpp MatchScene.cpp MatchView.cpp NumberBox.cpp
            OptionBox.cpp Page.cpp PanelPage.cpp PetalShower.cpp PiecePointer.cpp PlayerButton.cpp Prompts.cpp
            QuestionCard.cpp SaveFileChooser.cpp ScreenFit.cpp ScrollColumn.cpp Sheet.cpp Snapshot.cpp StageScene.cpp
            Stars.cpp StopPicture.cpp TabbedPage.cpp VariationScene.cpp VariationStepper.cpp Zoom.cpp
    LINKS fangkuai_board fangkuai_clip fangkuai_desktop fangkuai_engine fangkuai_storage fangkuai_text)
