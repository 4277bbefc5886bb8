### Model-written translation of ../en/advice.ftl.

hint-move-play = { $form ->
   *[either] 出{ $card }
}
hint-move-jump-in = { $form ->
   *[either] 抢出{ $card }
}
hint-move-color = { $form ->
   *[either] 选{ $color }
}
hint-move-take = { $form ->
   *[either] 认罚摸牌
}
hint-move-draw = { $form ->
   *[either] 摸牌
}
hint-move-pass = { $form ->
   *[either] 留下刚摸的牌
}
hint-move-challenge = { $form ->
   *[either] 质疑
}
hint-move-catch = { $form ->
   *[either] 抓没喊UNO的人
}
hint-move-uno = { $form ->
   *[either] 喊UNO
}
hint-move-wait = { $form ->
   *[either] 等待
}
hint-move-leave = { $form ->
   *[either] 离开
}

hint-move-aiming = { $play }罚{ $player }
hint-move-naming = { $form ->
   *[either] { $play }并选{ $color }
}
hint-move-swapping = { $form ->
   *[either] { $play }并跟{ $player }换牌
}
hint-move-another = { $form ->
   *[either] { $play }再跟一张{ $kind }
}
hint-move-calling = { $play }，同时喊UNO
hint-move-with-call = { $play }并喊UNO
hint-move-without-call = { $play }但不喊UNO

hint-percent = { $number }%
hint-wins = { $stake ->
    [match] { $command }：赢下比赛的机会是{ $chance }。
   *[round] { $command }：胜率{ $chance }。
}
hint-equal = { $command }：也差不多。
hint-remark = { $line }{ $remark }。

hint-beats = 这比{ $beaten }好，因为{ $reason }
hint-bluff = 这是诈牌：如果{ $player }质疑，你要摸{ $count }张牌
hint-bluff-for-color = 这是诈牌：如果{ $player }质疑，你要一直摸到那个颜色
hint-wrong-challenge = 质疑错了，你要摸{ $count }张牌
hint-wrong-challenge-for-color = 质疑错了，你要一直摸到那个颜色，还得再多摸

reason-goes-out = 这样你的牌就出完了
reason-catches = { $player }没喊UNO，被抓就得摸牌
reason-calls-uno = 这样就没人能抓你了
reason-nothing-fits = 没有能出的牌
reason-likely-bluff = { $player }这时诈牌的情况{ $often }，被识破就得摸牌
reason-unlikely-bluff = { $player }这时诈牌的情况{ $often }，而质疑错了要多摸2张
reason-shows-hand = 不管对错，你都能看到{ $player }的手牌
reason-passes-penalty = 这样能把{ $count }张罚牌转给{ $player }
reason-leaves-fewer = 这样你只剩{ $count }张牌，而不是{ $instead }张
reason-sheds = 这样能少一张牌
reason-keeps-wild = 这样能把{ $card }留到没牌可出的时候
reason-keeps = 这样能把{ $card }留到以后用
reason-strikes = 这样能罚{ $player }摸{ $count }张牌
reason-leaves-color = 这样你还有{ $count }张{ $color }牌可以接着出，另一种出法{ $instead ->
    [0] 就没有同色牌了
   *[other] 剩{ $instead }张同色牌
}
reason-cannot-play = 这样在再次轮到你之前，{ $player }都出不了牌

reason-drew-on = { $player }遇到{ $color }时{ $count ->
    [1] 摸过牌
    [2] 摸过两次牌
   *[other] 摸过{ $count }次牌
}，所以能出牌的情况{ $often }
reason-backs = 从牌背看，{ $player }接下来能出牌的情况{ $often }
reason-can-play = { $player }接下来能出牌的情况{ $often }
reason-other-goes-out = { $player }在再次轮到你之前出完牌的情况{ $often }
reason-can-follow = 你下回合有牌可出的情况{ $often }
reason-is-penalised = 你接下来被罚牌的情况{ $often }
reason-runs-out = 你不再摸牌就能出完的情况{ $often }
reason-guilty = 质疑成功的情况{ $often }

reason-often = { $times ->
    [0] 几乎没有
    [1] 10次里有1次
    [10] 几乎次次都有
   *[other] 10次里有{ $times }次
}
reason-often-in-ten = 10次里有{ $times }次，而不是{ $instead }次
reason-often-in-hundred = 100次里有{ $times }次，而不是{ $instead }次
reason-often-instead = { $often }，而不是{ $instead }

lesson-goes-out = 最后一张牌能出就出。
lesson-catches = 留意谁没喊UNO，及时抓住。
lesson-calls-uno = 只剩一张牌时，记得喊UNO。
lesson-sheds = 有能出的牌，一般就该出。
lesson-likely-bluff = 对方很可能有原来的颜色时，就去质疑。
lesson-unlikely-bluff = 有理由怀疑是诈牌时，再去质疑。
lesson-shows-hand = 看一眼别人的手牌，有时值得多摸两张。
lesson-passes-penalty = 罚牌能转就转出去。
lesson-leaves-fewer = 算一算每种出法会剩几张牌。
lesson-keeps-wild = 万能牌要留到最后，哪怕先摸牌。
lesson-keeps = 好牌要留到关键时刻。
lesson-strikes = 趁还能拖住别人，把加牌用掉。
lesson-leaves-color = 尽量保持你手里最多的颜色。
lesson-partner = 帮队友把牌出掉。
lesson-drew-on = 记住别人遇到哪些颜色时摸过牌。
lesson-can-play = 出别人不好接的牌。
lesson-other-goes-out = 有人快出完时，先拦住再说。
lesson-can-follow = 给自己下回合留一张能出的牌。
lesson-is-penalised = 想想别人会怎么还击。
lesson-runs-out = 排好最后几张牌的顺序，一张接一张。
lesson-no-choice = 这一局没有可选的余地。
lesson-no-mistake = 没有哪一步明显出错。
lesson-no-reason = 当时还有更好的出法。

review-heading = { $player-who ->
    [you] 第{ $round }局。{ $lesson }
   *[other] { $player }的第{ $round }局。{ $lesson }
}
review-chance = { $stake ->
    [match] 你赢下比赛的机会：
   *[round] 你赢下本局的机会：
}
chart-turn = 回合
review-moment = 第{ $turn }回合，桌上是{ $top }，你手里有{ $hand }。
review-blame = { $made }之后，你的胜率从{ $before }降到了{ $after }。{ $verdict }
review-praise = 打得好！{ $verdict }这让你的胜率达到{ $chance }，而不是{ $instead }。
review-lucky = 你的运气不错。
review-unlucky = 你的运气不太好。
review-left-out = 这一局很长，所以略过了你的前{ $count }步。
review-summary = { $length }{ $luck }

review-better = { $better }会更好。
review-better-since = { $better }会更好，因为{ $reason }。
review-better-than = { $made }比{ $obvious }好。
review-better-than-since = { $made }比{ $obvious }好，因为{ $reason }。

review-retry-same = 这和上次的出法一样，胜率是{ $earlier }，而{ $best }有{ $most }。
review-retry-best = 这就是最好的出法！胜率从{ $earlier }升到了{ $most }。
review-retry-other = { $outcome ->
    [better] 比上次好。
    [worse] 不如上次。
   *[equal] 和上次差不多。
}这次的胜率是{ $chance }，上次是{ $earlier }，而{ $best }有{ $most }。
