; Installs for one user, so it needs no administrator. tools/installer.py gives the defines.
; The games are in another folder, which neither an upgrade nor uninstalling touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define TITLE "Tic-Tac-Toe"
!define PROGRAM "$INSTDIR\tictactoe-qt.exe"
!define FILE_TYPE "TicTacToe.Game"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\tictactoe-qt"

Name "${TITLE}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
BrandingText "${TITLE} ${VERSION}"

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese
LangString CLOSE_FIRST ${LANG_ENGLISH} "Close the game first."
LangString CLOSE_FIRST ${LANG_GERMAN} "Beende zuerst das Spiel."
LangString CLOSE_FIRST ${LANG_SPANISH} "Cierra primero el juego."
LangString CLOSE_FIRST ${LANG_SIMPCHINESE} "请先关闭游戏。"

; Only what was installed, by name. A program that is running cannot be deleted.
!macro RemoveProgram
  again:
  ClearErrors
  Delete "${PROGRAM}"
  IfErrors 0 gone
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_FIRST)" /SD IDCANCEL IDRETRY again
    Abort
  gone:
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\README.txt"
!macroend

Section
  IfFileExists "${PROGRAM}" 0 fresh
    !insertmacro RemoveProgram
  fresh:
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.ttt" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" --analyse "%1"'
  ; These only join the list under "Open with".
  WriteRegStr HKCU "${CLASSES}\.psq\OpenWithProgids" "${FILE_TYPE}" ""
  WriteRegStr HKCU "${CLASSES}\.sgf\OpenWithProgids" "${FILE_TYPE}" ""
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The ${TITLE} contributors"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.ttt" ""
  StrCmp $0 "${FILE_TYPE}" 0 +2 ; another program may have taken the extension since
    DeleteRegKey HKCU "${CLASSES}\.ttt"
  DeleteRegValue HKCU "${CLASSES}\.psq\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegValue HKCU "${CLASSES}\.sgf\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
