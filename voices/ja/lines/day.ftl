# 基本ゲームのできごと。名前を並べるときは「さん」を付けません。

dealt = { TURN() ->
   *[1] 役職を配りました。
    [2] 新しい役職が決まりました。
    [3] 役職が届きました。
}
proposal = { TURN() ->
   *[1] { $seat }さんの案は{ $seats }。
    [2] { $seat }さんのチームは{ $seats }。
    [3] { $seat }さんの指名は{ $seats }。
}

approved = { TURN() ->
   *[1] { $ayes }対{ $noes }で承認。
    [2] 承認、{ $ayes }対{ $noes }。
}
rejected = { TURN() ->
   *[1] { $noes }対{ $ayes }で却下。
    [2] 却下、{ $noes }対{ $ayes }。
}
all_approved = { TURN() ->
   *[1] 全員が承認。
    [2] 全員賛成。
}
all_rejected = { TURN() ->
   *[1] 全員が却下。
    [2] 全員反対。
}
withdrawn = { $seat }さんが、提案を取り下げました。票は公開せずに捨てます。
tied = 同数なので、却下です。
were_against = 反対は、{ $seats }。
were_for = 賛成は、{ $seats }。
rejections = { TURN() ->
   *[1] 却下は、これで{ $count }回。
    [2] { $count }回続けて却下です。
}
four_rejections = 却下は4回。あと1回で、邪悪陣営の勝ちです。

success = { TURN() ->
   *[1] 第{ $quest }クエスト、成功。
    [2] 第{ $quest }クエストは成功。
    [3] 第{ $quest }クエスト成功です。
}
fail = { TURN() ->
   *[1] 第{ $quest }クエスト、失敗。
    [2] 第{ $quest }クエストは失敗。
    [3] 第{ $quest }クエスト失敗です。
}
cards = { TURN() ->
   *[1] { $cards }。
    [2] { $cards }です。
}
only_one_fail = 失敗は1枚だけ。
good_leads = { TURN() ->
   *[1] { $more }対{ $fewer }で正義リード。
    [2] 正義が優勢、{ $more }対{ $fewer }。
}
evil_leads = { TURN() ->
   *[1] { $more }対{ $fewer }で邪悪リード。
    [2] 邪悪が優勢、{ $more }対{ $fewer }。
}
level = { TURN() ->
   *[1] これで{ $count }対{ $count }。
    [2] { $count }対{ $count }の同点です。
}
decider = { TURN() ->
   *[1] { $count }対{ $count }です！
    [2] これで{ $count }対{ $count }！
}

hunt = { TURN() ->
   *[1] クエストは3回成功。しかし邪悪陣営には、最後のチャンスがあります。
    [2] 正義陣営が3勝。ここで、邪悪陣営が短剣を抜きます。
    [3] 成功が3回そろいました。でも、まだ暗殺が残っています。
}
knife_points = 短剣が向けられたのは、{ $seats }。
hit-merlin = { TURN() ->
   *[1] マーリンです！
    [2] マーリンが見つかりました！
    [3] そのとおり、マーリンです！
}
hit-messengers = 2人とも、正義の伝令です！
miss-merlin = { TURN() ->
   *[1] マーリンではありません！
    [2] 人違いです！
    [3] いいえ、マーリンではありません！
}
miss-messengers = その組み合わせではありません！

evil_was = 邪悪陣営は、{ $seats }でした。
merlin_was = マーリンは、{ $seat }さんでした。

ending-three_fails = { TURN() ->
   *[1] クエストが3回失敗しました。邪悪陣営の勝利です！
    [2] これで3回目の失敗。邪悪陣営の勝利です！
    [3] 失敗が3回そろいました。邪悪陣営の勝利です！
}
ending-five_rejections = チームが5回続けて却下されました。邪悪陣営の勝利です！
ending-merlin_assassinated = { TURN() ->
   *[1] マーリンは倒れました。邪悪陣営の勝利です！
    [2] 暗殺で逆転。邪悪陣営の勝利です！
    [3] 3回の成功も、水の泡。邪悪陣営の勝利です！
}
ending-messengers_assassinated = 伝令たちは倒れました。邪悪陣営の勝利です！
ending-assassin_missed = { TURN() ->
   *[1] 暗殺は外れました。正義陣営の勝利です！
    [2] マーリンは無事です。正義陣営の勝利です！
    [3] 秘密は守られました。正義陣営の勝利です！
}
ending-good_rogue = 3回目の成功にも、それより前のクエストにも、ローグのマーカーがあります。正義のローグの単独勝利です！
ending-evil_rogue = 3回目の失敗にも、それより前のクエストにも、ローグのマーカーがあります。邪悪のローグの単独勝利です！
