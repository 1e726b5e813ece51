# 決定をうながす文。ほとんどは、決定の種類と同じ名前です。

ready = 役職をこっそり見て、確認を押してください。
team = { TURN() ->
   *[1] 第{ $quest }クエスト。{ $seat }さん、{ $count }人を。
    [2] 第{ $quest }クエストは{ $count }人。リーダーは{ $seat }さん。
    [3] 第{ $quest }クエスト。{ $seat }さんが{ $count }人選びます。
}
team_again = { TURN() ->
   *[1] 次は{ $seat }さん。{ $count }人選んでください。
    [2] リーダーは{ $seat }さん。{ $count }人どうぞ。
    [3] { $seat }さんが、{ $count }人選ぶ番です。
}
two_fails = 失敗に2枚必要。
vote = { TURN() ->
   *[1] 話し合って投票を。
    [2] 議論して投票を。
    [3] 相談して投票を。
}
last_chance = 最後のチャンスです。このチームが却下されると、邪悪陣営の勝ちです。
card = { TURN() ->
   *[1] { $seats }、カードを。
    [2] { $seats }はカードを。
}
everyone_picks = 誰が暗殺役か分からないように、全員がスマホで選んでください。
assassin = 暗殺者は、スマホでマーリンを指名してください。
knife = 暗殺役は、スマホでマーリンを指名してください。

watch = { $seat }さん、誰を監視しますか？
loyalty = { $seat }さん、スマホで答えてください。
or_messengers = 代わりに、正義の伝令2人を指名してもかまいません。

# 一度だけの催促と、「誰を待ってる？」への答え。
waiting-one = { TURN() ->
   *[1] { $seat }さん、みんなが待っています。
    [2] { $seat }さん、スマホに質問が出ています。
}
waiting-group = { $seats }、回答が済んでいるか、スマホを確認してください。
waiting-ready = 役職の確認がまだの人は、{ $seats }。
waiting-vote = 投票がまだの人は、{ $seats }。
waiting-all_ready = 全員、スマホで役職を見て、確認を押してください。
waiting-all_vote = まだ誰も投票していません。話がまとまったら、投票してください。
