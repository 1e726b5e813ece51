no_voice = 旁白无法发声（{ $reason }），只显示字幕。{ $cure }
no_language = 本系统没有“{ $lang }”语言的语音。{ $cure }
add_voice =
    { $system ->
        [win32] 请在“设置 > 时间和语言 > 语音”中添加语音
        [darwin] 请在“系统设置 > 辅助功能 > 朗读内容”中添加语音
       *[linux] 请安装 espeak-ng 软件包
    }，或在“房主 > 设置旁白”里下载自然语音，或运行 `narrator models get voice --lang { $lang }`。
natural_voice_cannot_load = 自然语音无法加载，已改用系统语音。{ $why }
natural_voice_failed = 自然语音出错，已改用系统语音；请在“房主 > 设置旁白”里重新下载，或运行 `narrator models get voice --lang { $lang }` 后重新启动。
natural_voice_too_slow = 这台机器运行自然语音太慢，已改用系统语音。
no_piper = 自然语音已下载，但缺少 Piper，暂用系统语音；请在安装本程序时加上可选组件 `voice`。
no_room = 无法把语音保存到 { $folder }（{ $reason }）；请腾出空间，或允许写入该文件夹。
closed = 旁白正在关闭。
no_speaker = 没有找到扬声器，只显示字幕；接上扬声器后会自动使用。
no_portaudio = 缺少 PortAudio，只显示字幕；请安装 libportaudio2 软件包。
stopped = 扬声器已停止（{ $reason }），只显示字幕；请检查插头，恢复后会自动继续。
stand_in = 没有找到扬声器“{ $name }”，暂用默认扬声器；请接上它，或另选一个。
