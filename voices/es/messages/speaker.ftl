no_voice = El narrador no tiene voz ({ $reason }), así que solo muestra subtítulos. { $cure }
no_language = Este sistema no tiene voz para el idioma «{ $lang }». { $cure }
add_voice =
    { $system ->
        [win32] Añade una en Configuración > Hora e idioma > Voz
        [darwin] Añade una en Ajustes del Sistema > Accesibilidad > Contenido leído
       *[linux] Instala el paquete espeak-ng
    }, o descarga la voz natural en Anfitrión > Preparar el narrador, o ejecuta `narrator models get voice --lang { $lang }`.
natural_voice_cannot_load = La voz natural no carga, así que habla la del sistema. { $why }
natural_voice_too_slow = Esta máquina es demasiado lenta para la voz natural, así que habla la del sistema.
natural_voice_failed = La voz natural falló, así que habla la del sistema; descárgala de nuevo en Anfitrión > Preparar el narrador, o ejecuta `narrator models get voice --lang { $lang }` y vuelve a iniciar.
no_piper = La voz natural está descargada, pero falta Piper y habla la del sistema; instala el narrador con su extra `voice`.
no_room = No se puede guardar el audio en { $folder } ({ $reason }); libera espacio allí, o da permiso de escritura.
closed = El narrador se está apagando.
no_speaker = No se encontró ningún altavoz, así que el narrador solo muestra subtítulos; si conectas uno, se usará.
no_portaudio = Falta PortAudio, así que el narrador solo muestra subtítulos; instala el paquete libportaudio2.
stopped = El altavoz se detuvo ({ $reason }), así que el narrador solo muestra subtítulos; revisa su cable, y volverá a detectarse.
stand_in = No se encontró el altavoz «{ $name }», así que suena el predeterminado; conéctalo o elige otro.
