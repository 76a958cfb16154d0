"""The house rules and bowls that are offered before a match of Chinchirorin."""

from game.games.options import OptionChoice, TableOption
from game.i18n import N_

KNOCK_MEANING = N_("Rap the mat, and your dice hop")
STORM_MEANING = N_("Three alike")
HIGH_RUN_MEANING = N_("The high run: 4, 5 and 6")
LOW_RUN_MEANING = N_("The low run: 1, 2 and 3")
TRIES_MEANING = N_("The throws that you get to make a hand")

LENGTH = TableOption(
    "rounds",
    N_("Length"),
    (
        OptionChoice(6, N_("6 rounds"), N_("A quick match. The richest wins")),
        OptionChoice(12, N_("12 rounds"), N_("The richest at the end wins")),
        OptionChoice(20, N_("20 rounds"), N_("Time to win it all back")),
        OptionChoice(30, N_("30 rounds"), N_("Long enough to go broke")),
    ),
    changes_scores=True,
)
KNOCKS = TableOption(
    "knocks",
    N_("Knocks"),
    (
        OptionChoice(0, N_("None"), N_("A knock makes your bad dice hop")),
        OptionChoice(1, N_("One each"), KNOCK_MEANING),
        OptionChoice(2, N_("Two each"), KNOCK_MEANING),
        OptionChoice(3, N_("Three each"), KNOCK_MEANING),
    ),
)
PEE = TableOption(
    "pee",
    N_("A Pee"),
    (
        OptionChoice("loses", N_("Loses"), N_("A die out of the bowl loses the bet")),
        OptionChoice("try", N_("Costs a try"), N_("A die out of the bowl is only a miss")),
    ),
)
DEAL = TableOption(
    "deal",
    N_("The deal"),
    (
        OptionChoice("kept", N_("Is kept"), N_("It passes if the dealer loses outright")),
        OptionChoice("rotating", N_("Goes round"), N_("It passes after every round")),
    ),
)
ONES = TableOption(
    "ones_pays",
    N_("1-1-1"),
    (
        OptionChoice("storm", N_("A Storm"), N_("It wins like any three alike")),
        OptionChoice(5, N_("Wins 5×"), N_("Three red eyes beat every hand")),
        OptionChoice(-3, N_("Loses 3×"), N_("Three red eyes are the worst luck")),
    ),
)
BOWL = TableOption(
    "bowl",
    N_("Bowl"),
    (
        OptionChoice("porcelain", N_("Porcelain"), N_("The classic bowl"), "bowl-porcelain"),
        OptionChoice("rice", N_("Rice bowl"), N_("Deep and forgiving"), "bowl-rice"),
        OptionChoice("wooden", N_("Wood"), N_("Dice hardly bounce"), "bowl-wooden"),
        OptionChoice("lacquer", N_("Lacquer"), N_("It spills easily"), "bowl-lacquer"),
        OptionChoice("brass", N_("Brass"), N_("Dice leap about"), "bowl-brass"),
        OptionChoice("teacup", N_("Teacup"), N_("A small target"), "bowl-teacup"),
    ),
    changes_scores=True,
)
STORM = TableOption(
    "storm_pays",
    N_("A Storm"),
    (
        OptionChoice(1, N_("Wins 1×"), STORM_MEANING),
        OptionChoice(3, N_("Wins 3×"), STORM_MEANING),
        OptionChoice(5, N_("Wins 5×"), STORM_MEANING),
    ),
    friends_only=True,
)
HIGH_RUN = TableOption(
    "high_run_pays",
    N_("456"),
    (
        OptionChoice(1, N_("Wins 1×"), HIGH_RUN_MEANING),
        OptionChoice(2, N_("Wins 2×"), HIGH_RUN_MEANING),
        OptionChoice(3, N_("Wins 3×"), HIGH_RUN_MEANING),
    ),
    friends_only=True,
)
LOW_RUN = TableOption(
    "low_run_costs",
    N_("123"),
    (
        OptionChoice(1, N_("Loses 1×"), LOW_RUN_MEANING),
        OptionChoice(2, N_("Loses 2×"), LOW_RUN_MEANING),
        OptionChoice(3, N_("Loses 3×"), LOW_RUN_MEANING),
    ),
    friends_only=True,
)
TRIES = TableOption(
    "tries",
    N_("Tries"),
    (
        OptionChoice(1, N_("One try"), TRIES_MEANING),
        OptionChoice(2, N_("Two tries"), TRIES_MEANING),
        OptionChoice(3, N_("Three tries"), TRIES_MEANING),
        OptionChoice("unlimited", N_("No limit"), N_("Throw until a hand comes")),
    ),
    changes_scores=True,
    friends_only=True,
)
DEALER = TableOption(
    "dealer",
    N_("The dealer"),
    (
        OptionChoice("outright", N_("Outright"), N_("A big hand wins at once")),
        OptionChoice("ranked", N_("Ranked"), N_("Every hand is challenged")),
    ),
    friends_only=True,
)
TIMID = TableOption(
    "min_power",
    N_("Soft throws"),
    (
        OptionChoice(0.0, N_("Allowed"), N_("Throw as gently as you like")),
        OptionChoice(0.3, N_("Refused"), N_("A timid throw is thrown again")),
    ),
    friends_only=True,
)
OPTIONS = (LENGTH, KNOCKS, PEE, DEAL, ONES, STORM, HIGH_RUN, LOW_RUN, TRIES, DEALER, TIMID, BOWL)
