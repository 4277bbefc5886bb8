version 1
rules party
set hand-size 2
players Zoë Ada
bot Ada easy
name Zoë
pace 0
sort number
