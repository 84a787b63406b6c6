fangkuai_add_library(dialogs MOC UIC
    SOURCES DialogOpener.cpp Guide.cpp HandlingTab.cpp HelpDialog.cpp HighScoresDialog.cpp Invitation.cpp KeysTab.cpp LookTab.cpp
            NumberField.cpp ProgressChart.cpp ReplaysDialog.cpp ResultsDialog.h SettingsDialog.cpp
            StatisticsDialog.cpp
    LINKS fangkuai_kit)
