no_voice = O narrador está sem voz ({ $reason }), então só mostra legendas. { $cure }
no_language = Este sistema não tem voz para o idioma “{ $lang }”. { $cure }
add_voice =
    { $system ->
        [win32] Adicione uma em Configurações > Hora e idioma > Fala
        [darwin] Adicione uma em Ajustes do Sistema > Acessibilidade > Conteúdo Falado
       *[linux] Instale o pacote espeak-ng
    }, ou baixe a voz natural em Anfitrião > Preparar o narrador, ou execute `narrator models get voice --lang { $lang }`.
natural_voice_cannot_load = A voz natural não carrega, então fala a voz do sistema. { $why }
natural_voice_too_slow = Esta máquina é lenta demais para a voz natural, então fala a voz do sistema.
natural_voice_failed = A voz natural falhou, então fala a voz do sistema; baixe-a de novo em Anfitrião > Preparar o narrador, ou execute `narrator models get voice --lang { $lang }` e reinicie.
no_piper = A voz natural foi baixada, mas falta o Piper, então fala a voz do sistema; instale o narrador com o extra `voice`.
no_room = Não dá para salvar o áudio em { $folder } ({ $reason }); libere espaço ali, ou dê permissão de escrita.
closed = O narrador está desligando.
no_speaker = Nenhum alto-falante foi encontrado, então o narrador só mostra legendas; se você conectar um, ele será usado.
no_portaudio = Falta o PortAudio, então o narrador só mostra legendas; instale o pacote libportaudio2.
stopped = O alto-falante parou ({ $reason }), então o narrador só mostra legendas; confira o cabo, e ele será detectado de novo.
stand_in = O alto-falante “{ $name }” não foi encontrado, então o padrão está tocando; conecte-o, ou escolha outro.
