no_voice = 旁白無法發聲（{ $reason }），只顯示字幕。{ $cure }
no_language = 本系統沒有「{ $lang }」語言的語音。{ $cure }
add_voice = { $system ->
    [win32] 請在「設定 > 時間與語言 > 語音」新增語音，或在「房主 > 設定旁白」裡下載自然語音，或執行 `narrator models get voice --lang { $lang }`。
    [darwin] 請在「系統設定 > 輔助使用 > 語音內容」新增語音，或在「房主 > 設定旁白」裡下載自然語音，或執行 `narrator models get voice --lang { $lang }`。
   *[linux] 請安裝 espeak-ng 套件，或在「房主 > 設定旁白」裡下載自然語音，或執行 `narrator models get voice --lang { $lang }`。
}
natural_voice_cannot_load = 自然語音無法載入，已改用系統語音。{ $why }
natural_voice_failed = 自然語音出錯，已改用系統語音；請在「房主 > 設定旁白」裡重新下載，或執行 `narrator models get voice --lang { $lang }` 後重新啟動。
natural_voice_too_slow = 這台機器執行自然語音太慢，已改用系統語音。
no_piper = 自然語音已下載，但缺少 Piper，暫用系統語音；請在安裝本程式時加上選用元件 `voice`。
no_room = 無法把語音儲存到 { $folder }（{ $reason }）；請空出一些空間，或允許寫入該資料夾。
closed = 旁白正在關閉。
no_speaker = 沒有找到喇叭，只顯示字幕；接上喇叭後會自動使用。
no_portaudio = 缺少 PortAudio，只顯示字幕；請安裝 libportaudio2 套件。
stopped = 喇叭已停止（{ $reason }），只顯示字幕；請檢查插頭，恢復後會自動繼續。
stand_in = 沒有找到喇叭「{ $name }」，暫用預設喇叭；請接上它，或另選一個。
