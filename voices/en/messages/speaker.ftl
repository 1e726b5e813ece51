no_voice = The narrator has no voice ({ $reason }), so it shows captions only. { $cure }
no_language = This system has no voice for the language “{ $lang }”. { $cure }
add_voice =
    { $system ->
        [win32] Add one in Settings > Time & language > Speech
        [darwin] Add one in System Settings > Accessibility > Spoken Content
       *[linux] Install the package espeak-ng
    }, or download the natural voice with Host > Set up the narrator, or run `narrator models get voice --lang { $lang }`.
natural_voice_cannot_load = The natural voice cannot load, so the system's voice speaks. { $why }
natural_voice_failed = The natural voice failed, so the system's voice speaks; download it again with Host > Set up the narrator, or run `narrator models get voice --lang { $lang }` and start again.
natural_voice_too_slow = This machine is too slow for the natural voice, so the system's voice speaks.
no_piper = The natural voice has been fetched but Piper is missing, so the system's voice speaks; install the narrator with its extra `voice`.
no_room = Speech cannot be saved in { $folder } ({ $reason }); make room there, or make it writable.
closed = The narrator is shutting down.
no_speaker = No speaker was found, so the narrator shows captions only; plug one in and it will be used.
no_portaudio = PortAudio is missing, so the narrator shows captions only; install the package libportaudio2.
stopped = The speaker stopped ({ $reason }), so the narrator shows captions only; check its plug, and it will be picked up again.
stand_in = The speaker “{ $name }” was not found, so the default one plays; plug it in, or choose another.
