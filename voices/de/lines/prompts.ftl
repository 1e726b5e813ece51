ready = Lest heimlich eure Rolle und bestätigt.
team = { TURN() ->
   *[1] Mission { $quest }. { $seat } wählt { $count }.
    [2] Mission { $quest } braucht { $count }. { $seat } führt.
    [3] { $seat } führt Mission { $quest }. Wähle { $count }.
}
team_again = { TURN() ->
   *[1] Jetzt führt { $seat }. Wähle { $count }.
    [2] Weiter mit { $seat }. Wähle { $count }.
    [3] { $seat }, jetzt wählst du { $count }.
}
two_fails = Scheitern braucht zwei Fehlschläge.
vote = { TURN() ->
   *[1] Beratet und stimmt ab.
    [2] Redet und stimmt ab.
    [3] Besprecht euch und stimmt ab.
}
last_chance = Letzte Chance. Wird dieses Team abgelehnt, gewinnen die Bösen.
card = { TURN() ->
   *[1] { $seats }: Spielt eure Karten.
    [2] { $seats }: Eure Karten.
}
everyone_picks = Alle nehmen ihr Handy und wählen, damit niemand sieht, wer den Dolch hat.
assassin = Meuchelmörder, benenne Merlin auf deinem Handy.
knife = Wer den Dolch hat: Benenne Merlin auf deinem Handy.

watch = { $seat }, wen bewachst du?
loyalty = { $seat }, antworte auf deinem Handy.
or_messengers = Oder benenne stattdessen beide Guten Boten.

waiting-one = { TURN() ->
   *[1] { $seat }, der Tisch wartet auf dich.
    [2] { $seat }, auf deinem Handy steht eine Frage.
}
waiting-group = { $seats }: Seht nach, ob euer Handy eure Antwort hat.
waiting-ready = Rolle noch nicht bestätigt: { $seats }.
waiting-vote = Noch nicht abgestimmt: { $seats }.
waiting-all_ready = Lest alle eure Rolle auf dem Handy und bestätigt.
waiting-all_vote = Noch keine Stimme. Stimmt ab, wenn ihr genug beraten habt.
