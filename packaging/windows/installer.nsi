; The per-user installer. The script `package` defines VERSION, STAGE, FILES, ICON and OUTPUT.
; Options: /S (silent), /LANGUAGE=en|zh_CN, /DESKTOP, and last and unquoted, /D=FOLDER.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; The dictionary must reach from one program to the next, because each has its own copy of Qt Core.
SetCompressorDictSize 32
AllowSkipFiles off

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fangkuai"
!define CLASSES_KEY "Software\Classes"
!define GAME "$INSTDIR\fangkuai.exe"

Name "$(GameName)"
OutFile "${OUTPUT}"
BrandingText "$(GameName) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Fangkuai"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${STAGE}/side.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Fangkuai 方块"
!define MUI_LANGDLL_INFO "请选择语言。$\nPlease choose a language."

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
; The page's second check box is named for its usual purpose.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopIcon)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Uninstalling)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL
!include texts.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Fangkuai"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Fangkuai installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) The Fangkuai developers. MIT licence."

!macro RecallLanguage
    ReadRegStr $0 HKCU "${APP_KEY}" InstallerLanguage
    ${If} $0 != ""
        StrCpy $LANGUAGE $0
    ${EndIf}
!macroend

; A running program cannot be opened for writing. Finding out first leaves nothing half done.
!macro AwaitExit program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Shortcuts are named in the installer's language, so the registry remembers where they are.
!macro AddShortcut place folder
    CreateShortcut "${folder}\$(GameName).lnk" "${GAME}"
    WriteRegStr HKCU "${APP_KEY}" ${place}Shortcut "${folder}\$(GameName).lnk"
!macroend

!macro RemoveShortcut place
    ReadRegStr $0 HKCU "${APP_KEY}" ${place}Shortcut
    ${If} $0 != ""
        Delete $0
    ${EndIf}
!macroend

Function .onInit
    !insertmacro RecallLanguage
    ${GetParameters} $1
    ${GetOptions} $1 "/LANGUAGE=" $0
    ${If} $0 == "zh_CN"
        StrCpy $LANGUAGE ${LANG_SIMPCHINESE}
    ${ElseIf} $0 == "en"
        StrCpy $LANGUAGE ${LANG_ENGLISH}
    ${Else}
        !insertmacro MUI_LANGDLL_DISPLAY
    ${EndIf}

    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "《方块》需要 Windows 10 或更高版本。$\nFangkuai needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function RequireWritableFolder
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(NotWritable)"
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Function AddDesktopIcon
    !insertmacro RemoveShortcut Desktop
    !insertmacro AddShortcut Desktop $DESKTOP
FunctionEnd

Section Files
    !insertmacro AwaitExit fangkuai.exe
    !insertmacro AwaitExit fangkuai-cli.exe
    !insertmacro AwaitExit fangkuai-tbp.exe
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    ; Releases up to 1.1 installed this file, and the uninstaller removes only those of its own release.
    Delete "$INSTDIR\licenses\Qt-translations.txt"
    WriteINIStr "$INSTDIR\installer.ini" view language "$(LanguageCode)"
    WriteUninstaller "$INSTDIR\uninstall.exe"
SectionEnd

Section Shortcuts
    !insertmacro RemoveShortcut StartMenu
    !insertmacro AddShortcut StartMenu $SMPROGRAMS

    ; An icon from an earlier installation is renewed, since the folder or the language may have changed.
    ReadRegStr $2 HKCU "${APP_KEY}" DesktopShortcut
    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 "/DESKTOP" $0
    ${IfNot} ${Errors}
    ${OrIf} ${FileExists} $2
        Call AddDesktopIcon
    ${EndIf}
SectionEnd

Section "Apps & features"
    WriteRegStr HKCU "${APP_KEY}" DisplayName "$(GameName)"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${APP_KEY}" Publisher "The Fangkuai developers"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" InstallerLanguage $LANGUAGE
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    ; The first section is Files.
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

!macro AddFileType EXTENSION TYPE DESCRIPTION
    WriteRegStr HKCU "${CLASSES_KEY}\${EXTENSION}" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES_KEY}\${TYPE}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES_KEY}\${TYPE}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES_KEY}\${TYPE}\shell\open\command" "" '"${GAME}" "%1"'
!macroend

!macro RemoveFileType EXTENSION TYPE
    ReadRegStr $0 HKCU "${CLASSES_KEY}\${EXTENSION}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "${CLASSES_KEY}\${EXTENSION}" ""
        DeleteRegKey /ifempty HKCU "${CLASSES_KEY}\${EXTENSION}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES_KEY}\${TYPE}"
!macroend

Section "File types"
    !insertmacro AddFileType .fkreplay Fangkuai.Replay "$(ReplayType)"
    !insertmacro AddFileType .fkgame Fangkuai.Game "$(GameType)"
    ${RefreshShellIcons}
SectionEnd

Function un.onInit
    !insertmacro RecallLanguage
FunctionEnd

Section Uninstall
    !insertmacro AwaitExit fangkuai.exe
    !insertmacro AwaitExit fangkuai-cli.exe
    !insertmacro AwaitExit fangkuai-tbp.exe
    !include "${STAGE}/remove-files.nsh"
    Delete "$INSTDIR\installer.ini"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR

    ; After a later installation into another folder, the shortcuts and the registry are that one's.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro RemoveShortcut StartMenu
        !insertmacro RemoveShortcut Desktop
        !insertmacro RemoveFileType .fkreplay Fangkuai.Replay
        !insertmacro RemoveFileType .fkgame Fangkuai.Game
        DeleteRegKey HKCU "${APP_KEY}"
        ${RefreshShellIcons}
    ${EndIf}
SectionEnd
