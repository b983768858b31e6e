"""The first release's figures, which no later decoder may make worse."""

import math

from host_sim.study.figures import Figure

POSES, SEED = 1_000_000, 1  # of the run that gave them
_TRIALS = 1000  # the fewest behind any of them
_STANDARD_ERRORS = 3

AT_LEAST = {
    "Exit seen at 3 to 6 m/s": 2995 / 3000,
    "Exit seen at 0.5 to 3 m/s, rising up to 25 mm": 1.0,
    "Flat slam seen": 1.0,
    "Flat slam seen, 8 ms scans": 1.0,
    "Slam seen with the rim on a piece": 1.0,
    "  and that piece still seen": 1.0,
    "GH39F: touch at 2 degrees seen": 1.0,
    "GH39F: touch at 5 degrees seen": 0.979,
    "GH39F: touch at 15 degrees seen": 0.822,
    "GH39F: bounce at 5 degrees seen": 0.897,
    "SS39ET: touch at 2 degrees seen": 0.997,
    "SS39ET: touch at 5 degrees seen": 0.921,
    "SS39ET: touch at 15 degrees seen": 0.598,
    "SS39ET: bounce at 5 degrees seen": 0.687,
}
AT_MOST = {
    "Piece over a dead sensor (last) read as out": 0.029,
    "GH39F: foul from a feint at 5 mm": 0.780,
    "GH39F: foul from a feint at 7 mm": 0.190,
    "SS39ET: foul from a feint at 5 mm": 0.548,
    "SS39ET: foul from a feint at 7 mm": 0.004,
}


def held(figure: Figure, same_trials: bool) -> Figure:
    """With its released value as a target. Other trials than those are allowed sampling error."""
    share = AT_LEAST.get(figure.name, AT_MOST.get(figure.name))
    if share is None:
        return figure
    error = math.sqrt(share * (1 - share) * (1 / figure.trials + 1 / _TRIALS))
    slack = 0.0 if same_trials else round(_STANDARD_ERRORS * error + 1 / figure.trials, 3)
    if figure.name in AT_LEAST:
        return figure._replace(at_least=max(figure.at_least, share - slack))
    return figure._replace(at_most=min(figure.at_most, share + slack))
