# One short round typed in Simplified Chinese, with and without spaces.
language zh-CN
规则 official
玩家 小明, 小芳 和 小刚
手牌 小明 = 红色5, 红跳过, 万能+4
手牌 小芳 = 蓝色 5, 绿二
手牌 小刚 = 黄7, 黄色反转
top = 红3
deck stack 绿9, 绿8, 绿7, 绿6, 绿4, 绿3, 绿1, 黄1, 黄2, 黄3, 黄4
开始
小明: 出红5
! (no-match) 小芳: 绿色2
小芳: 蓝5
小刚: 抓
小刚: 摸牌
小明: 万能+4红色 uno
小芳: 质疑
分数
手牌 小芳
小刚: 我要抽一张牌
小明: 红色禁止
expect winner 小明
