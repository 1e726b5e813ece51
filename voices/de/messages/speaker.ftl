no_voice = Der Erzähler hat keine Stimme ({ $reason }) und zeigt nur Untertitel. { $cure }
no_language = Dieses System hat keine Stimme für die Sprache „{ $lang }“. { $cure }
add_voice =
    { $system ->
        [win32] Füge eine unter Einstellungen > Zeit und Sprache > Spracherkennung hinzu
        [darwin] Füge eine unter Systemeinstellungen > Bedienungshilfen > Gesprochene Inhalte hinzu
       *[linux] Installiere das Paket espeak-ng
    }, oder lade die natürliche Stimme über Host > Erzähler einrichten, oder führe `narrator models get voice --lang { $lang }` aus.
natural_voice_cannot_load = Die natürliche Stimme lässt sich nicht laden, daher spricht die Systemstimme. { $why }
natural_voice_failed = Die natürliche Stimme ist ausgefallen, daher spricht die Systemstimme; lade sie über Host > Erzähler einrichten erneut, oder führe `narrator models get voice --lang { $lang }` aus und starte neu.
natural_voice_too_slow = Dieser Rechner ist zu langsam für die natürliche Stimme, daher spricht die Systemstimme.
no_piper = Die natürliche Stimme ist geladen, aber Piper fehlt, daher spricht die Systemstimme; installiere den Erzähler mit dem Extra `voice`.
no_room = In { $folder } lässt sich keine Sprache speichern ({ $reason }); schaff dort Platz, oder erlaube das Schreiben.
closed = Der Erzähler wird beendet.
no_speaker = Es wurde kein Lautsprecher gefunden, daher gibt es nur Untertitel; schließ einen an, und er wird verwendet.
no_portaudio = PortAudio fehlt, daher gibt es nur Untertitel; installiere das Paket libportaudio2.
stopped = Der Lautsprecher ist ausgefallen ({ $reason }), daher gibt es nur Untertitel; prüfe den Stecker, dann wird er wieder erkannt.
stand_in = Der Lautsprecher „{ $name }“ wurde nicht gefunden, daher spielt der Standardlautsprecher; schließ ihn an, oder wähle einen anderen.
