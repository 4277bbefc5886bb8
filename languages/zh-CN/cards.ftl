### Model-written translation of ../en/cards.ftl.

language-name = 简体中文
language-chosen = 现在使用简体中文。
language-list = 可用的语言有：{ $languages }。
language-unknown = 没有 `{ $tag }` 这种语言
language-choose = 请选{ $tags }
name-you = 你
name-labelled = { $label }：{ $text }
name-noted = { $name }（{ $note }）

color-title-red = 红色
color-title-yellow = 黄色
color-title-blue = 蓝色
color-title-green = 绿色
color-title-pink = 粉色
color-title-teal = 青色
color-title-orange = 橙色
color-title-purple = 紫色
color-title-black = 黑色
color-title-wild = 万能

short-reverse = 反转
short-skip = 跳过
short-wild-swap-hands = 换牌
short-wild-shuffle-hands = 洗牌
short-skip-everyone = 全跳过
short-discard-all = 全弃牌
short-flip = 翻面
short-wild-reverse-draw-four = 反转+4
short-wild-color-roulette = 轮盘
short-wild-draw-color = +颜色

card-name = { $color }{ $kind }
card-printed = [{ $kind }:{ $color }]
cards-none = 没有牌

version-unknown = 这份存档的版本是{ $version }，本程序只能读取版本{ $known }
version-newer = 需要更新版本的 uno
