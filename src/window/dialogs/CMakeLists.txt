fangkuai_add_library(dialogs_room MOC UIC
    SOURCES Axis.cpp DialogOpener.cpp EmptyListPrompt.cpp HandlingTab.cpp HelpDialog.cpp HelpText.cpp
            HighScoresDialog.cpp KeysTab.cpp LookTab.cpp NumberField.cpp ReplayListModel.cpp ReplaysDialog.cpp
            ResultsDialog.cpp SettingsDialog.cpp StatisticsDialog.cpp TrendChart.cpp
    LINKS fangkuai_kit fangkuai_replays fangkuai_session)
