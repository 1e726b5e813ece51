# ゲームの終わりに話す、その日の記録。
tally = { $count }ゲームを終えて、正義が{ $good }勝、邪悪が{ $evil }勝。
revenge = { $seat }さんは、{ $other }さんに暗殺の借りを返しました。
first_win = { $seats }、ついに今日の初勝利です。
streak = { $seats }、これで{ $count }連勝です。
good_streak = 正義陣営は、{ $count }連勝です。
evil_streak = 邪悪陣営は、{ $count }連勝です。

quick_offer = 夜の流れに慣れたら、ホストが短い夜を選べます。
quick_night = 夜は、手短に進めます。
full_night = 夜は、じっくり進めます。

# 感想戦。
success = 第{ $round }ラウンド。{ $seat }さんが{ $seats }を送り出し、クエストは成功しました。
fail = 第{ $round }ラウンド。{ $seat }さんが{ $seats }を送り出し、クエストは失敗しました。
no_team = 第{ $round }ラウンド。チームは出発できませんでした。
spies = チームにいた邪悪陣営は、{ $seats }。
no_spies = 全員が正義陣営でした。
failed_by = 失敗を出したのは、{ $seats }。

# どの言い方も2回ずつ使ったあと、文の前に付けます。
of_team = { $seat }チーム、{ $line }
of_round = 第{ $round }ラウンド。{ $line }
of_game = { $count }ゲーム目。{ $line }
again = 今回も。{ $line }
