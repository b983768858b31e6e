"""Words that scripts and computer players go by, as a person does."""

RESUME = "Resume"
QUIT = "Quit"
WATCH = "Watch the ring"
REPLACES = "This will replace your saved game."
TUG = "Tug piece to change"  # on a question that will answer itself

# The display's bottom line, which says what GO does or what the board is waiting for.
CHOOSE = "GO: choose"
NEXT = "GO: next"
DONE = "GO: done"
SKIP = "GO: skip"  # the screen moves on by itself
CONFIRM = "GO: confirm"  # a question whose answer belongs to the turn or roll
REMATCH = "GO: rematch"
TRY_AGAIN = "GO: try again"
PAUSE = "BACK: pause"  # a turn or roll is on
BUSY = "One moment..."

ROLL_DIE = "GO: roll the die"
START = "GO: start the minute"
CLEAR = "Clear the lit squares"

ROLL_OFF = "GO: roll for the lid"
ROLL = "GO: roll"
PIECES_IN = "Need piece "  # and the seats
LID_AWAY = "Put the lid away"
GET_READY = "Get ready..."  # hands-free: a roll is coming by itself
WAKE = "Tug a piece to play"
