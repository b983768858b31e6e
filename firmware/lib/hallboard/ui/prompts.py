"""Words that scripts and computer players go by, as a person does."""

HOME_TITLE = "Hallboard"
NO_PRACTICE = "Just play"
HANDS_FREE = "Hands-free game"
RESUME = "Resume"
QUIT = "Quit"
WATCH = "Watch for the die"
EASY_DIE = "All lit: pull or slam"  # with the easy die
WHO_PLAYS = "Who is playing?"
BEGIN = "Start"
GUEST = "Guest"
JUNIOR, RETURNING = " (Jr)", " back"  # after a name in a menu
SOMEONE_JOINS = "Someone joins"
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
SELF_TEST = "GO: test  BACK: later"
ZERO = "GO: it is clear"
SHOW_TILE = "Waiting for the tile"
SHOW_PIECE = "Waiting for the piece"
JOIN = "Waiting for pieces"
ALONE = "GO: play on your own"
JOINED = "GO: these are playing"
OFFER = "GO: join the game"  # it lapses by itself
NOTHING_HAPPENS = "GO: nothing happens"
IT_IS_OFF = "GO: it is off"
GO_STUCK = "GO stuck: press RIGHT"

# Those on which GO decides something, and all those that offer it.
DECIDING = (CONFIRM, REMATCH, OFFER)
OFFERING_GO = DECIDING + (
    CHOOSE, NEXT, DONE, SKIP, TRY_AGAIN, ROLL_DIE, START, ROLL_OFF, ROLL,
    SELF_TEST, ZERO, ALONE, JOINED, NOTHING_HAPPENS, IT_IS_OFF,
)  # fmt: skip
