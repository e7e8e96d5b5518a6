"""Three rounds of Diddly-Squat for three seats, with time left for the bets to be tapped."""

from clips.film import Die, Film
from scenes import props
from scenes.card_art import Deck
from scenes.chip_art import ChipSet
from scenes.stage import Solid

SEATS = [(0.5, 0.86), (0.1, 0.27), (0.9, 0.27)]
# Table-cards, throws, chips in the pot before and after the bets, and the card shown at each seat.
ROUNDS = [
    ((3, 30), "34", (3, 5), (12, 7, None)),
    ((8, 20), "5", (3, 3), (25, 36, 2)),
    ((14, 24), "2", (3, 3), (35, 32, 28)),
]


def play(film: Film, deck: Deck, chips: ChipSet) -> None:
    def card(number: int, colour: str, at: tuple[float, float], turn: float) -> Solid:
        return props.card(deck.face(str(number), colour), film.place(*at), turn, 0, 2.9, 1.45, 0.03)

    def pot(count: int) -> list[Solid]:
        places = [(0.635 + 0.085 * (index % 2), 0.35 + 0.15 * (index // 2)) for index in range(count)]
        return [props.chip(chips.designs[0], film.place(*at), at[0] * 40, 0, 1, 0.15) for at in places]

    die = Die("1")
    film.dice = [die]
    film.shoot(2.5)
    for index, (table, throws, (ante, staked), shown) in enumerate(ROUNDS):
        film.reach(film.place(0.4, 0.4))
        yellow = [card(number, "yellow", (0.31 + 0.16 * at, 0.43), 0.1 - 0.25 * at) for at, number in enumerate(table)]
        film.still_life = yellow + pot(ante)
        film.withdraw()
        film.shoot(1.5)
        for count, face in enumerate(throws):
            film.scoop([die])
            die.face = face
            film.throw([die], [film.place(0.29 + 0.1 * ((index + count * 2) % 3), 0.66)])
            film.shoot(1.6)
        film.shoot(2)
        blue = [card(number, "blue", SEATS[at], 1.45 if at == 0 else 0.2) for at, number in enumerate(shown) if number]
        film.still_life = yellow + pot(staked) + blue
        film.shoot(3.5)
