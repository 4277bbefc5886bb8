### Model-written translation of ../en/help.ftl.

help-aim =
    最先出完手牌的人获胜。
    出一张与顶牌同色或同符号的牌，或出万能牌，或摸牌。
help-standard-cards = 跳过牌让下家停一次，+2和+4罚下家摸牌，反转牌改变出牌方向。
help-how-to-play =
    出倒数第二张牌时要喊UNO，不然被抓到要罚牌。
    别人手里剩下的牌，都算作赢家的得分。
      红色5、红5   出这张牌
      万能蓝色     出万能牌，选蓝色
      红5 uno      出牌并喊UNO
      摸牌         摸一张牌
      抓           抓没喊UNO的人
      质疑         质疑+4是诈牌
help-basics = 输入一张牌，比如 `红色5`，或输入 `摸牌`。出倒数第二张牌时加上 `uno`。
help-more-for-the-table =
    输入 `新游戏` 和机器人玩，`新游戏 简单` 更轻松。
    更多：`帮助 命令`、`帮助 卡牌`、`帮助 难度`、`规则`。
help-more-for-a-player = 更多：`帮助 命令`、`帮助 卡牌`、`手牌`、`规则`。

help-commands = 全部命令：
help-group-moves = 行动
help-group-looking = 查看
help-group-flow = 流程
help-group-setup = 准备
help-group-room = 房间
help-group-yours = 偏好
help-group-scripts = 脚本

help-not-in-a-room = 在房间里不能用。
help-for-the-host = 只有房主能用。
help-for-the-table = 只有管牌桌的人能用。
help-only-at-the-prompt = 只能在命令提示符下使用。
help-examples = 例如：{ $examples }

help-bots = 机器人的难度：
help-bots-with-example = 机器人的难度，用法如 `新游戏 简单`：
help-bots-for-experiments = 另有供试验用的 `random`、`basic` 和 `simple`。
help-rule-set = { $set } 规则适合{ $least }到{ $most }人。
help-option = { $option }（当前为 { $value }）
help-option-to-set = 设置 { $option } 值（当前为 { $value }）
help-option-range = 可设为{ $least }到{ $most }。
help-choices-sets = `规则 规则名` 可选 { $sets }。
help-choices-options = `设置 选项 值` 可设以下各项，`帮助 选项` 有每项的说明：

card-help-writing = 一张牌写作颜色加符号，先后不限，可长可短，空格可有可无：
card-help-examples =
    红色5         红5、5红、红五、出红5、[5:红色]
    蓝色跳过      蓝跳过、蓝禁、跳过蓝色
    绿色反转      绿反转、绿转向
    黄色+2        黄+2、黄加二
    万能蓝色      万能蓝、蓝色万能
    万能+4红色    +4红、万能加四红色
card-help-examples-no-mercy = 红5、红+4、蓝全跳过、绿全弃牌、万能+10红、+6蓝、轮盘
card-help-examples-flip = 红5、黄+1、绿翻面、+2蓝、青5、粉+5、紫全跳过、万能加色橙

card-help-standard-box = 标准牌盒里的牌：
card-help-no-mercy-box = 无情版的牌：
card-help-changed-box = 这个牌盒里的牌：
card-help-light-side = 翻转版的浅色面：
card-help-dark-side = 翻转版的深色面：
card-help-backs = 你能看到别人手牌和牌堆的背面，但看不到自己的。
card-help-mercy = 谁的手牌摸到{ $count }张，本局就出局。

card-help-fits = 可以接同色或同符号的牌。
card-help-wild-fits = 可以接任何牌。
card-help-name-color = 由你选颜色。
card-help-challenge = 可以被质疑。
card-help-rebound = 反转方向，下家摸{ $count }张（两人玩时由你摸）。
card-help-nothing = 没有别的作用。
card-help-reverse = 改变出牌方向。
card-help-others-draw = 其他人各摸{ $count }张。
card-help-target-draws = 你指定一人摸{ $count }张。
card-help-you-draw = 你摸{ $count }张。
card-help-swap = 你跟一个人交换手牌。
card-help-rotate = 每个人都把手牌传给下家。
card-help-shuffle = 所有手牌洗在一起重发。
card-help-discard-color = 你手里同色的牌一并弃掉。
card-help-next-draws = 下家摸{ $count }张。
card-help-next-draws-until-color = 下家一直摸到你选的颜色。
card-help-skip = 下家停一次。
card-help-skip-several = 后面{ $count }个人各停一次。
card-help-again = 你再出一次。
card-help-roulette = 下家选一种颜色，一直摸到它为止。
card-help-flip = 所有牌都翻面。

card-help-define = `define` 最多能给一张牌{ $most }个效果，用 `then` 连接，按顺序生效。
card-help-define-last = 还可以从下面选一个，作为最后的效果：

card-help-box-size = 牌盒里有{ $size }张牌。
card-help-kind = 种类
card-help-copies = 张数
card-help-points = 分值
card-help-effects = 效果
card-help-changed = { $kind }：{ $copies ->
    [0] 一张也没有
   *[other] 每种颜色{ $copies }张
}，{ $points }分。
card-help-changed-wild = { $kind }：{ $copies ->
    [0] 一张也没有
   *[other] { $copies }张
}，{ $points }分。

verb-play = 出一张牌，`出牌` 二字可以省略。万能牌要带上颜色。出完只剩一张时加上 `uno`。不写牌名就出刚摸的那张。开启 `multiples` 后，可用 `和` 连出相同数字的牌。
verb-draw = 摸一张牌，或摸下你的罚牌。
verb-pass = 留下刚摸的牌，结束回合。
verb-color = 为翻开的万能牌或轮盘牌选颜色。
verb-uno = 在出倒数第二张牌之前喊UNO，或在被抓到之前补喊。
verb-challenge = 抓没喊UNO的人，或质疑万能加四。如果是诈牌，由出牌的人摸；如果不是，由你摸，还要多摸两张。
verb-catch = 抓没喊UNO的人，等同于 `质疑 uno`。
verb-accept = 摸下你的罚牌。
verb-wait = 放过抓人或抢出的机会，让机器人继续。
verb-leave = 让出座位，其他人接着玩。

verb-hand = 查看手牌。
verb-hands = 一局结束后，查看每个人的牌和分值。
verb-state = 查看牌桌。
verb-legal = 列出现在能做的事。
verb-hint = 根据你能看到的牌，推荐最好的出法。
verb-review = 点评刚结束的一局：胜率变化、最吃亏的几步，还有运气。
verb-score = 查看分数。
verb-rules = 查看当前规则。
verb-box = 查看每种牌的张数、分值和效果。
verb-log = 查看本局的记录，或整场比赛的最后N条。
verb-card = 查看一张牌的动作代码和数值。
verb-compare = 按符号、按颜色以及按两者比较两张牌。
verb-help = 讲解玩法、命令、选项、某张牌、`cards` 或 `bots`。

verb-who = 查看谁在房间里，以及房间的设置。
verb-join-room = 不再旁观，入座来玩。
verb-say = 和房间里的人聊天。
verb-options-room = 列出房主可以设置的自定规则。
verb-rename-room = 换个名字。
verb-admit = 马上给等候的人发牌，不用等下一局。
verb-host = 让别人当房主。
verb-lock = 不再让人入座。
verb-unlock = 重新允许入座。
verb-clock = 设置每回合的时限，从下回合开始。
verb-pace-room = 设置机器人每步之前等多久。
verb-hints = 设置玩家能不能用 `提示`。
verb-json-room = 之后都用 JSON 回复。
verb-quit-room = 断开连接，保留座位。

verb-new = 和机器人开一场比赛，默认三人、`中等` 难度。
verb-resume = 继续上次在命令提示符下玩的游戏。
verb-rematch-room = 由房主再开一场比赛。如果一局还没打完，其他玩家也得输入这条命令。
verb-rematch = 原班玩家按原规则再来一场。
verb-next = 发下一局的牌。
verb-timeout = 像房间计时那样，替不动的玩家行动：摸牌后不出，或选颜色。
verb-abandon = 结束比赛，不分胜负。
verb-auto = 让机器人替所有人打完比赛。
verb-undo = 撤销上一条改变牌局的命令，连同机器人随后的行动。
verb-retry-room = 独自和机器人玩时，退回到 `复盘` 标出的第N步。
verb-retry = 回到上次 `复盘` 标出的第N步，换种出法试试。
verb-forward = 在 `uno replay` 打开的游戏里前进N步。
verb-back = 在 `uno replay` 打开的游戏里后退N步。
verb-goto = 在 `uno replay` 打开的游戏里跳到某个回合。
verb-save = 把游戏存进文件。存有别的游戏的文件不会被改动，除非加上 `覆盖`。
verb-load = 用存档替换当前游戏。
verb-quit = 退出。

verb-rules-choose = 选择 classic、official、simple、party、no-mercy 或 flip。
verb-set = 修改一个选项；`规则` 会列出所有选项。
verb-define = 往牌盒里加一种自制牌：一张万能牌，或每种颜色各一张。`帮助 效果` 会列出可用的效果。
verb-copies = 设置某种牌的张数；除万能牌外，都按每种颜色计。也可以是别的牌盒里的牌。
verb-points = 设置某种牌的分值。
verb-seed = 选择洗牌用的随机种子。
verb-players = 让这些真人按顺序入座。
verb-bot = 把座位交给机器人；`帮助 难度` 会列出种类。在房间里，用新名字会增加一个座位。
verb-human = 把座位交给真人。
verb-join = 再让一位真人入座（中途也行），或让离开的人回来。加上 `replacing`，新人会接替离开者的座位，但不继承分数。
verb-rename = 给玩家改名。
verb-kick = 让一位玩家离开比赛。
verb-dealer = 指定第一个庄家，或抽牌决定。
verb-start = 给入座的玩家发牌。
verb-reset = 清空牌桌。

verb-name = 设置你在 `新游戏` 里用的名字。
verb-pace = 设置机器人每步之前等多久。按任意键可以不等。
verb-sort = 设置手牌的排列方式。
verb-language = 选择显示和输入的语言，或列出所有语言。
verb-stats = 查看你对各难度机器人的战绩。
verb-remember = 记住规则、座位和你的偏好，以后每次启动都用，或把它们写进文件。

verb-golden = 把到目前为止的游戏写成基准测试，供 `uno test` 使用。加上 `position`，测试就从此刻开始。
verb-position = 输出能还原此刻局面的命令，包括每一张牌。
verb-hand-arrange = 在 `开始` 之前安排手牌。
verb-score-arrange = 在 `开始` 之前安排分数。
verb-top = 在 `开始` 之前安排第一张牌。
verb-turn = 安排轮到谁，让 `开始` 从一局的中途打起。局面的其余部分也用同样的写法，可参看 `position`。
verb-deck = 查看或修改牌堆。位置0是最上面。
verb-bots = 暂停机器人，以便手动替它们出牌，或让它们继续。
verb-view = 选择回复里显示谁的隐藏信息。
verb-expect-legal = 除非发言者能做的正好是这些，否则失败。
verb-expect = 除非所述属实，否则失败。`! (代码) 命令` 要求命令以该代码被拒绝，否则失败。
verb-version = 存档的开头。

verb-join-lobby = 到朋友的房间入座。
verb-open = 开一个房间，你当房主。
verb-watch = 旁观，不入座。
verb-back-lobby = 回到你的座位。
verb-options-lobby = 列出房间可用的规则。
verb-json-lobby = 之后都用 JSON 回复。
verb-help-lobby = 显示这份列表。
verb-quit-lobby = 断开连接。
