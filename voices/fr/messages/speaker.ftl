no_voice = Le narrateur n’a pas de voix ({ $reason }), et n’affiche donc que des sous-titres. { $cure }
no_language = Ce système n’a pas de voix pour la langue « { $lang } ». { $cure }
add_voice =
    { $system ->
        [win32] Ajoutez-en une dans Paramètres > Heure et langue > Voix
        [darwin] Ajoutez-en une dans Réglages Système > Accessibilité > Contenu énoncé
       *[linux] Installez le paquet espeak-ng
    }, ou téléchargez la voix naturelle par Hôte > Configurer le narrateur, ou lancez `narrator models get voice --lang { $lang }`.
natural_voice_cannot_load = La voix naturelle ne se charge pas, c’est donc celle du système qui parle. { $why }
natural_voice_failed = La voix naturelle a échoué, c’est donc celle du système qui parle ; téléchargez-la de nouveau par Hôte > Configurer le narrateur, ou lancez `narrator models get voice --lang { $lang }` et redémarrez.
natural_voice_too_slow = Cette machine est trop lente pour la voix naturelle, c’est donc celle du système qui parle.
no_piper = La voix naturelle est téléchargée mais Piper manque, c’est donc celle du système qui parle ; installez le narrateur avec son extra `voice`.
no_room = La parole ne peut pas être enregistrée dans { $folder } ({ $reason }) ; faites-y de la place, ou autorisez l’écriture.
closed = Le narrateur s’arrête.
no_speaker = Aucune enceinte n’a été trouvée, le narrateur n’affiche donc que des sous-titres ; branchez-en une et elle sera utilisée.
no_portaudio = PortAudio manque, le narrateur n’affiche donc que des sous-titres ; installez le paquet libportaudio2.
stopped = L’enceinte s’est arrêtée ({ $reason }), le narrateur n’affiche donc que des sous-titres ; vérifiez sa prise, et elle sera reprise.
stand_in = L’enceinte « { $name } » est introuvable, celle par défaut joue donc ; branchez-la, ou choisissez-en une autre.
