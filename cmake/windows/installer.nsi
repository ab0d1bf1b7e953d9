; The installer. It writes only to the user's own folders and registry, so it needs no administrator.
; package.cmake defines VERSION, STAGE, SOURCE and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\luofang.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Luofang"

Name "$(product)"
OutFile "${OUTPUT}"
BrandingText "$(product) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Luofang"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${SOURCE}\resources\icons\luofang.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SOURCE}\resources\package\installer.bmp"
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(otherLicences)"
!insertmacro MUI_PAGE_LICENSE "${STAGE}\licences\luofang.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language picks one.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Words name english simplified traditional
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
    LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
!macroend
!insertmacro Words product "Luofang" "落方" "落方"
!insertmacro Words summary "A falling-block game with a coach" "带教练的下落方块游戏" "有教練陪練的落下式方塊遊戲"
!insertmacro Words ownReplay "Luofang replay" "落方回放" "落方重播"
!insertmacro Words otherReplay "TETR.IO replay" "TETR.IO 回放" "TETR.IO 重播"
!insertmacro Words otherLicences \
    "Luofang is free software. The licences of Qt and its other parts are installed in the folder “licences”." \
    "落方是自由软件。Qt 及其他组件的许可协议会安装在“licences”文件夹中。" \
    "落方是自由軟體。Qt 及其他元件的授權條款會安裝在「licences」資料夾中。"
!insertmacro Words dataStays \
    "Luofang will be removed. Your settings, scores and replays stay." \
    "即将卸载落方。你的设置、成绩和回放都会保留。" \
    "即將解除安裝落方。你的設定、成績和重播都會保留。"
!insertmacro Words stillRunning \
    "Luofang is running. Close it, then try again." \
    "落方正在运行。请先关闭它，然后重试。" \
    "落方正在執行。請先關閉它，然後重試。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Luofang"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Luofang setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Luofang authors, MIT licence"

; Both programs use this DLL, which cannot be written while one of them runs.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillRunning)" /SD IDCANCEL IDCANCEL`
            Abort "$(stillRunning)"
        ${EndIf}
    ${Loop}
!macroend

!macro AddType type words
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${words}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; An extension that another program has stays with it, and we come under "Open with".
!macro AddExtension extension type
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}" ""
    ReadRegStr $0 HKCR "${extension}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${type}"
    ${EndIf}
!macroend

!macro RemoveExtension extension type
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == "${type}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro ForEachExtension action
    !insertmacro ${action} .lfr Luofang.Replay
    !insertmacro ${action} .ttr Luofang.Tetrio
    !insertmacro ${action} .ttrm Luofang.Tetrio
    ${RefreshShellIcons}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version knows best which files are its own.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(product).lnk" "${PROGRAM}" "" "${PROGRAM}" 0 SW_SHOWNORMAL "" "$(summary)"

    !insertmacro AddType Luofang.Replay "$(ownReplay)"
    !insertmacro AddType Luofang.Tetrio "$(otherReplay)"
    !insertmacro ForEachExtension AddExtension

    WriteRegStr HKCU "${ENTRY}" DisplayName "$(product)"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Luofang authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" Shortcut "$SMPROGRAMS\$(product).lnk"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ReadRegStr $0 HKCU "${ENTRY}" Shortcut
    Delete "$0"
    DeleteRegKey HKCU "${CLASSES}\Luofang.Replay"
    DeleteRegKey HKCU "${CLASSES}\Luofang.Tetrio"
    !insertmacro ForEachExtension RemoveExtension
    DeleteRegKey HKCU "${ENTRY}"

    !include "${STAGE}\..\removal.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
