no_voice = 音声を使えないため（{ $reason }）、字幕だけを表示します。{ $cure }
no_language = このシステムには、言語「{ $lang }」の音声がありません。{ $cure }
add_voice =
    { $system ->
        [win32] 「設定 > 時刻と言語 > 音声認識」で音声を追加する
        [darwin] 「システム設定 > アクセシビリティ > 読み上げコンテンツ」で声を追加する
       *[linux] espeak-ng パッケージをインストールする
    }か、「ホスト > ナレーターの初期設定」または `narrator models get voice --lang { $lang }` で、自然な声をダウンロードしてください。
natural_voice_cannot_load = 自然な声を読み込めないため、システムの声で話します。{ $why }
natural_voice_failed = 自然な声でエラーが起きたため、システムの声で話します。「ホスト > ナレーターの初期設定」でダウンロードし直すか、`narrator models get voice --lang { $lang }` を実行して起動し直してください。
no_piper = 自然な声はダウンロード済みですが、Piper がないため、システムの声で話します。extra の `voice` を付けてインストールしてください。
no_room = 音声を { $folder } に保存できません（{ $reason }）。空きを作るか、書き込めるようにしてください。
closed = ナレーターを終了しています。
no_speaker = スピーカーが見つからないため、字幕だけを表示します。スピーカーをつなぐと、自動で使われます。
no_portaudio = PortAudio がないため、字幕だけを表示します。libportaudio2 パッケージをインストールしてください。
stopped = スピーカーが止まったため（{ $reason }）、字幕だけを表示します。接続を確認してください。つながれば自動で再開します。
stand_in = スピーカー「{ $name }」が見つからないため、既定のスピーカーを使っています。接続するか、別のスピーカーを選んでください。
natural_voice_too_slow = このマシンでは自然な声が遅すぎるため、システムの声で話します。
