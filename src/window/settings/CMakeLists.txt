fangkuai_add_library(settings_room MOC UIC
    SOURCES HandlingTab.cpp HelpText.cpp HelpView.cpp KeysTab.cpp LookTab.cpp NumberField.cpp SettingsPage.cpp
            ThemeButton.cpp
    LINKS fangkuai_kit fangkuai_session)
