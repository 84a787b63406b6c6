; The installer's own words. NSIS supplies the rest.
!macro Text id english chinese
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_SIMPCHINESE} "${chinese}"
!macroend

!insertmacro Text LanguageCode "en" "zh_CN"
!insertmacro Text GameName "Fangkuai" "方块"
!insertmacro Text ReplayType "Fangkuai replay" "方块回放"
!insertmacro Text GameType "Fangkuai custom game" "方块自定义游戏"
!insertmacro Text WelcomeTitle "Install Fangkuai" "安装《方块》"
!insertmacro Text Welcome \
    "Fangkuai is a falling-block game with classic and modern rules.$\n$\nIt is installed for you alone and needs no administrator rights. If you have played it before, your scores and settings are kept.$\n$\nIt is free software under the MIT licence, and uses Qt (LGPL 3) and SDL2 (zlib licence). The licences are installed with it." \
    "《方块》是一款兼具经典与现代规则的消除游戏。$\n$\n游戏仅为当前用户安装，无需管理员权限。如果你以前玩过，成绩和设置都会保留。$\n$\n本游戏是采用 MIT 许可证的自由软件，使用了 Qt（LGPL 3）和 SDL2（zlib 许可证）。许可证全文将随游戏一同安装。"
!insertmacro Text FinishTitle "Fangkuai is installed" "《方块》安装完成"
!insertmacro Text Finish "You will find it in the Start menu." "你可以在“开始”菜单中找到它。"
!insertmacro Text PlayNow "&Play now" "立即开始游戏(&R)"
!insertmacro Text DesktopIcon "Put an icon on the &desktop" "在桌面上创建图标(&D)"
!insertmacro Text StillRunning \
    "Fangkuai is running. Quit it, then choose Retry." \
    "《方块》正在运行。请先退出游戏，再点击“重试”。"
!insertmacro Text NotWritable \
    "You may not write to this folder. Please choose another." \
    "你没有写入此文件夹的权限，请另选一个。"
!insertmacro Text Uninstalling \
    "Fangkuai will be removed from this folder. Your scores, replays and settings are kept." \
    "即将从以下文件夹中卸载《方块》。你的成绩、回放和设置都会保留。"
