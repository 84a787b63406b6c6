fangkuai_add_library(dialogs_room MOC UIC
    SOURCES Axis.cpp DialogOpener.cpp Guide.cpp HandlingTab.cpp HelpDialog.cpp HighScoresDialog.cpp Invitation.cpp
            KeysTab.cpp LookTab.cpp NumberField.cpp ReplayListModel.cpp ReplaysDialog.cpp ResultsDialog.cpp
            SettingsDialog.cpp StatisticsDialog.cpp TrendChart.cpp
    LINKS fangkuai_kit fangkuai_session)
