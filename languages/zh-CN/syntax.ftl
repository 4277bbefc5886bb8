### Model-written translation of ../en/syntax.ftl.

syntax-unreadable = 看不懂这句话
syntax-unknown-command = 没有 `{ $word }` 这条命令
syntax-unknown-command-fix = 输入 `帮助` 查看命令
syntax-unknown-command-room-fix = 用 `说 内容` 聊天，用 `帮助` 了解玩法
syntax-unknown-command-lobby-fix = 请先 `加入 房间号 名字`，或用 `open 名字` 自己开个房间
syntax-unknown-option-fix = 输入 `规则` 查看选项
syntax-out-of-range = `{ $found }` 超出了范围
syntax-out-of-range-fix = 请用{ $low }到{ $high }

syntax-unknown-kind = 没有 `{ $text }` 这种牌
syntax-unknown-kind-fix = 请不带颜色，写成 `7`、`跳过` 或 `万能+4`，或先用 `define` 定义
syntax-not-in-box = { $edition ->
    [standard] 标准牌盒
    [no-mercy] 无情版
    [flip] 翻转版
   *[changed] 这个牌盒
}里没有 `{ $card }`
syntax-not-in-box-fix = `帮助 卡牌` 会列出有哪些牌
syntax-not-in-box-wilds-fix = 其中的万能牌有{ $cards }
syntax-not-in-box-pairs-fix = 其中有{ $cards }
syntax-wrong-side = 现在用的是{ $side ->
    [dark] 深色
   *[light] 浅色
}面
syntax-wrong-side-face-fix = 请写牌的{ $side ->
    [dark] 深色
   *[light] 浅色
}面，或写全两面，如 `红色5/青色5`
syntax-wrong-side-color-fix = 请选{ $colors }
syntax-second-face = 这里只写一面
syntax-second-face-fix = 请去掉另一面
syntax-color-on-back = 牌背不用选颜色
syntax-color-on-back-fix = 请去掉颜色
syntax-color-on-wild = 这里的万能牌不带颜色
syntax-color-on-wild-fix = 请去掉颜色，或在两张牌之间加逗号
syntax-missing-comma = 两张牌之间少了逗号
syntax-missing-comma-fix = 请写成 `红色5, 蓝色2`
syntax-card-after-draw = `摸牌` 后面不用写别的，罚牌会一起摸
syntax-card-after-draw-fix = 要出那张牌，请输入 `{ $command }`

syntax-blank-name = 名字不能是空的
syntax-control-in-name = 名字里不能有控制字符
syntax-long-name = 名字最多{ $most }个字
syntax-long-chat = 一句聊天最多{ $most }个字
syntax-unclosed-quote = 引号没有闭合
syntax-unclosed-quote-fix = 请在名字后面加上 `"`
syntax-bad-escape = 引号里只能用 `\"` 和 `\\` 这两种转义
syntax-second-speaker = 一条命令只能代表一位玩家
syntax-second-speaker-fix = 请去掉第二个名字
syntax-speaker-in-room = 在房间里你只能代表自己
syntax-speaker-in-room-fix = 请去掉名字

syntax-bad-json = JSON 有误：{ $cause }
syntax-bad-envelope = 这段 JSON 缺少 `as` 或 `command`
syntax-envelope-fix = 宿主程序应发送 { $example }

syntax-control = 这里有一个控制字符（U+{ $code }），常见于颜色代码和二进制文件
syntax-control-fix = 请删掉它
syntax-long-line = 这一行超过了{ $most }字节
syntax-not-utf8 = 字节 0x{ $byte } 不是 UTF-8：可能是 GBK、Windows-1252 或其他编码
syntax-nul = 这一行有 NUL，像是 UTF-32，或没有字节顺序标记的 UTF-16
syntax-not-utf16 = 这一行不是有效的 UTF-16
syntax-encoding-fix = 请把文件存为 UTF-8

syntax-expected-command = 这里应该是一条命令
syntax-expected-move = 这里应该是一步行动
syntax-expected-end = 命令到这里就该结束了
syntax-expected-card = 这里应该是一张牌，比如 `红色5`
syntax-expected-second-card = 这里应该是逗号和第二张牌
syntax-expected-kind = 这里应该是牌的种类，比如 `跳过`
syntax-expected-new-kind = 这里应该是这张牌的名字
syntax-expected-effect = 这里应该是一个效果，比如 `others draw 2`
syntax-expected-number = 这里应该是一个整数
syntax-expected-name = 这里应该是玩家的名字
syntax-expected-file-name = 这里应该是文件名
syntax-expected-bot-kind = 这里应该是机器人的种类
syntax-expected-option = 这里应该是一个选项
syntax-expected-equals = 这里应该是 `=`
syntax-expected-topic = 这里应该是一个主题
syntax-expected-room-code = 这里应该是房间号
syntax-expected-token = 这里应该是你的凭证
syntax-expected-chat = 这里应该是你要说的话
syntax-expected-choice = 这里应该是 { $choices }
syntax-found-instead = { $expected }，你写的却是 `{ $found }`
syntax-expected-effect-fix = `帮助 效果` 会列出所有效果
syntax-usage-fix = 请写成 `{ $usage }`
