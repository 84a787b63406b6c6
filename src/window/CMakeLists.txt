fangkuai_add_library(window MOC
    SOURCES Appearance.cpp MainWindow.cpp MatchScene.cpp MatchView.cpp Navigator.cpp NoticeBar.cpp PadInput.cpp
            Prompts.cpp ScreenFit.cpp Services.cpp
            pages/Card.cpp pages/GameCard.cpp pages/Logo.cpp pages/MashGuard.cpp pages/Page.h pages/PauseCard.cpp
            pages/PlayPage.cpp pages/PracticeBar.cpp pages/ResultCard.cpp pages/ReviewPanel.cpp pages/StartPage.cpp
            pages/Timeline.cpp pages/ViewerPage.cpp pages/WatchBar.cpp
            dialogs/HandlingTab.cpp dialogs/HelpDialog.cpp dialogs/HighScoresDialog.cpp dialogs/KeysTab.cpp
            dialogs/LookTab.cpp dialogs/ProgressChart.cpp dialogs/ReplaysDialog.cpp dialogs/ScrollColumn.cpp
            dialogs/SettingsDialog.cpp dialogs/StatisticsDialog.cpp
    LINKS fangkuai_desktop fangkuai_session fangkuai_view fangkuai_wording)
set_target_properties(fangkuai_window PROPERTIES AUTOUIC ON)
