### The words that people type.
###
### Here each message is the English of a command. In another language it lists, with commas between, the words and phrases that
### stand for it: `type-draw = robar, roba, robo, coger carta`. The first is the one that help and Tab offer, and that other
### messages should quote. Capitals and accents do not matter, and the longest phrase that fits is taken. No word may stand for two
### things, or be an English command that means something else.

## Commands.

type-play = play
# Take a card, or the cards of a penalty.
type-draw = draw
type-pass = pass
# Name the colour: `color blue`.
type-color = color
# The call.
type-uno = uno
# Challenge a Wild Draw Four.
type-challenge = challenge
# Catch a player who forgot to call UNO.
type-catch = catch
# Accept a penalty.
type-accept = accept
# Let a chance to catch or jump in go by.
type-wait = wait
# Leave the match.
type-leave = leave
# Show my cards.
type-hand = hand
type-hands = hands
# Show the table.
type-state = state
# List the moves that are open.
type-legal = legal
type-hint = hint
type-review = review
type-score = score
type-rules = rules
type-box = box
# What has happened.
type-log = log
type-card = card
type-compare = compare
type-help = help
type-who = who
# Sit down at a table.
type-join = join
# Chat.
type-say = say
type-options = options
type-rename = rename
type-admit = admit
# Make someone the host of a room.
type-host = host
type-lock = lock
type-unlock = unlock
type-clock = clock
# The bots' speed.
type-pace = pace
# `hints on`, in a room.
type-hints = hints
# End the program.
type-quit = quit
# A new game against bots.
type-new = new
# Go on with an unfinished game.
type-resume = resume
type-rematch = rematch
# Deal the next round.
type-next = next
type-undo = undo
# Try a marked move again.
type-retry = retry
# A step on in a replay.
type-forward = forward
# A step back in a replay.
type-back = back
type-goto = goto
type-save = save
type-load = load
# Set an option. The names of options and their values stay in English.
type-set = set
type-players = players
type-bot = bot
type-human = human
type-kick = kick
type-dealer = dealer
# Deal.
type-start = start
type-reset = reset
# `name Zoë`. A phrase such as "my name is" may be listed too.
type-name = name
type-sort = sort
type-stats = stats
# Keep the set-up for the next start.
type-remember = remember
type-language = language
# Let bots play out the round.
type-auto = auto
type-abandon = abandon

## Colours, in every gender and case that people use for a card. The first letter of each `color-…` message is a short form: `v5`.

type-red = red
type-yellow = yellow
type-blue = blue
type-green = green
type-pink = pink
type-teal = teal
type-orange = orange
type-purple = purple
type-black = black

## Cards. Their names in the other files can be typed too.

type-wild = wild
type-skip = skip
# As in "red plus two".
type-plus = plus
type-reverse = reverse
# The Swap Hands card, and `red 7 swap Ann`.
type-swap = swap
type-shuffle = shuffle
type-flip = flip
type-roulette = roulette
type-skip-all = skip-all
type-discard-all = discard-all
type-zero = zero
type-two = two
type-three = three
type-four = four
type-five = five
type-six = six
type-seven = seven
type-eight = eight
type-nine = nine
# Not `uno`, which is always the call.
type-one = one

## Words within commands.

type-yes = yes
type-no = no
type-cancel = cancel
# `players Ann and Bob`, `red 5 and blue 5`.
type-and = and
# `swap with Ann`.
type-with = with
# The same word as `name-you`.
type-you = you
# Play an identical card out of turn.
type-jump-in = jump in
type-on = on
type-off = off
type-easy = easy
type-medium = medium
type-hard = hard
type-expert = expert
type-fast = fast
type-normal = normal
type-slow = slow
type-number = number
# `save FILE replace`.
type-replace = replace

## What `help` can be asked about besides a command. `cards` alone shows the hand.

type-commands = commands
type-cards = cards
type-effects = effects
type-bots = bots

## Words that are passed over.

# Articles and possessives.
type-the = the
type-please = please
# As in "I want to draw".
type-want = want

## What stands for an argument in help. These are only read, and have one word each.

argument-card = CARD
argument-cards = CARDS
argument-colour = COLOUR
argument-name = NAME
argument-file = FILE
argument-topic = TOPIC
argument-text = TEXT
argument-seconds = SECONDS
argument-set = SET
argument-count = COUNT
argument-level = LEVEL
argument-option = OPTION
argument-value = VALUE
argument-kind = KIND
argument-code = CODE
argument-tag = TAG
argument-turn = TURN
