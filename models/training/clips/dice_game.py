"""Two players at Greed or Farkle, with the habits that a referee must follow."""

from collections.abc import Callable
from typing import Any

import numpy as np

from clips.film import Die, Film
from clips.scoring import points, scoring_groups
from scenes.chance import Array

FIELD = (0.14, 0.86), (0.14, 0.68)
KEEPS = ["strip", "strip-and-throw", "in-place", "aside", "aside-and-throw", "out-of-view"]
ACCIDENTS = ["resting-hand", "nudge", "bump", "light", "knock", "same-faces", "cocked", "stray", "into-strip"]
FOULS = ["illegal-keep", "early-stick", "too-few"]


class DiceGame:
    def __init__(self, film: Film, keeps: list[str], habits: list[str], rest: float) -> None:
        self.film, self.chance, self.keeps, self.habits, self.rest = film, film.chance, keeps, list(habits), rest
        self.greed = "G" in film.design.marks
        film.dice = [Die(face) for face in film.design.marks]
        self.loose, self.accrued, self.player, self.scores = list(film.dice), 0, 0, [0, 0]
        self.rolls: list[list[str]] = []
        self.stops: list[float] = []
        self.shown = {habit for habit, on in (("hovering-hand", film.hovering), ("shaky-camera", film.tremor)) if on}

    def _now(self, habit: str, possible: bool = True) -> bool:
        """Each habit is shown once, at the first chance after the opening roll."""
        due = possible and bool(self.rolls) and habit in self.habits and habit not in self.shown
        self.shown |= {habit} if due else set()
        return due

    def _pause(self) -> None:
        self.film.pause(self.rest)

    def _strip_place(self) -> Array:
        return self.film.free_place((0.1, 0.9), (0.885, 0.9), [])

    def _toss(self, dice: list[Die], first_place: Callable[[], Array] | None = None) -> None:
        self.film.scoop(dice)
        places: list[Array] = [first_place()] if first_place else []
        while len(places) < len(dice):
            places.append(self.film.free_place(*FIELD, places))
        self.film.throw(dice, places)
        self.stops.append((self.film.frames - 1) / 15)
        self._pause()

    def roll(self, wanted: list[str] | None) -> list[str]:
        loose = self.loose
        same = self._now("same-faces", len(loose) == 6)
        faces = wanted or [die.face if same else self.chance.pick(self.film.design.marks) for die in loose]
        self.film.scoop(loose)
        for die, face in zip(loose, faces, strict=True):
            die.face = face
        if self._now("cocked", len(loose) > 2):
            loose[0].lean, loose[0].face = 0.65, self.chance.pick(self.film.design.marks)
            self._toss(loose)
            self.film.scoop(loose[:1])
            loose[0].lean, loose[0].face = 0, faces[0]
            self._toss(loose[:1])
        elif held_back := (1 if self._now("stray", len(loose) > 2) else 2 * self._now("too-few", len(loose) == 6)):
            self._toss(loose[held_back:])
            self._toss(loose[:held_back])
        else:
            self._toss(loose, self._strip_place if self._now("into-strip", len(loose) == 6) else None)
        self.rolls.append(faces)
        return faces

    def _accident(self) -> None:
        film, kept = self.film, [die for die in self.film.dice if die not in self.loose and die.at is not None]
        die = self.loose[-1]
        assert die.at is not None
        if self._now("resting-hand"):
            film.reach(die.at + np.array([-1.0 if film.side else 1.0, 0]) * 3)
            film.shoot(1.2)
        elif self._now("nudge"):
            film.slide(die, die.at + self.chance.rng.uniform(-0.4, 0.4, 2))
        elif self._now("bump"):
            for shift in ([9, -6], [-5, 4], [14, 3], [12, -7]):
                film.shift = np.array(shift, float)
                film.shoot()
        elif self._now("light"):
            film.light = np.array([0.72, 0.62, 0.48])
        elif self._now("knock", bool(kept)):
            assert kept[0].at is not None
            film.reach(kept[0].at)
            kept[0].face, kept[0].turn = self.chance.pick([f for f in film.design.marks if f != kept[0].face]), 1
        else:
            return
        self._pause()

    def _set_aside(self, dice: list[Die], style: str) -> None:
        self.shown.add(style)
        for die in dice:
            if style.startswith("strip"):
                self.film.slide(die, self._strip_place())
            elif style.startswith("aside"):
                self.film.slide(die, self.film.free_place((0.06, 0.94), (0.1, 0.14), []))
            elif style == "out-of-view":
                self.film.scoop([die])
        if style in ("strip", "aside", "out-of-view"):
            self._pause()

    def _keep(self, faces: list[str], everything: bool) -> None:
        groups = scoring_groups(faces)
        chosen = [
            face
            for group, _ in (groups if everything else groups[: self.chance.whole(1, len(groups))])
            for face in group
        ]
        self.accrued += points(chosen)
        kept = []
        for face in chosen:
            kept.append(next(die for die in self.loose if die.face == face and die not in kept))
        self.loose = [die for die in self.loose if die not in kept] or list(self.film.dice)
        if len(self.loose) < 6:
            self._set_aside(kept, self.chance.pick(self.keeps))

    def _keep_illegally(self) -> list[str]:
        """Leaves an idle die with the kept ones, and throws it when told to."""
        idle, others = self.loose[0], self.loose[1:]
        self.film.slide(idle, self._strip_place())
        self.film.scoop(others)
        for die in others:
            die.face = self.chance.pick(self.film.design.marks)
        self._toss(others)
        self.film.scoop([idle])
        idle.face = self.chance.pick(self.film.design.marks)
        self._toss([idle])
        self.rolls.append([die.face for die in self.loose])
        return self.rolls[-1]

    def _push_all_into_strip(self) -> None:
        in_view = self.loose if "out-of-view" in self.keeps else self.film.dice
        edge = self.film.place(0.5, 0.82)[1]
        self._set_aside([die for die in in_view if die.at is not None and die.at[1] > edge], "strip-and-throw")
        self._pause()

    def _end_turn(self, banked: int) -> None:
        self.scores[self.player] += banked
        self.loose, self.accrued, self.player = list(self.film.dice), 0, 1 - self.player

    def play(self, least_rolls: int, script: list[tuple[str, bool]] | None = None) -> dict[str, Any]:
        """`script` gives each roll, and whether the player sticks on it; without one, the dice decide."""
        self.film.shoot(max(self.rest, 0.6) * (1.5 if script else 1))
        steps, faces = list(script or []), None
        while True:
            wanted, sticks = steps.pop(0) if steps else ("", self.chance.odds(0.6))
            faces = faces or self.roll(wanted.split() or None)
            finished = not steps if script else len(self.rolls) >= least_rolls and set(self.habits) <= self.shown
            total = self.accrued + points(faces)
            all_score = sum(len(group) for group, _ in scoring_groups(faces)) == len(faces)
            may_stick = not all_score and (total >= 500 or self.scores[self.player] > 0 or not self.greed)
            if not points(faces):
                self._end_turn(0)
            else:
                self._accident()
                if may_stick and (sticks or finished):
                    if finished or (self.chance.odds(0.5) and "same-faces" not in set(self.habits) - self.shown):
                        self._push_all_into_strip()
                        self.shown.add("stick-in-strip")
                    else:
                        self.shown.add("stick-by-next-throw")
                    self._end_turn(total)
                else:
                    early = self._now("early-stick", not may_stick and not all_score)
                    if early:
                        self._push_all_into_strip()
                    self._keep(faces, early or all_score or bool(script))
                    self.shown |= {"all-six-score"} if all_score else set()
                    idle = not points([self.loose[0].face]) and 2 < len(self.loose) < 6
                    alike = sum(die.face == self.loose[0].face for die in self.film.dice)
                    faces = self._keep_illegally() if self._now("illegal-keep", idle and alike < 3) else None
                    continue
            faces = None
            if finished:
                self.film.shoot(self.rest * 2)
                labels = {"rolls": self.rolls, "scores": self.scores, "habits": sorted(self.shown)}
                return labels | {
                    "game": "greed" if self.greed else "farkle",
                    "stops": [round(t, 2) for t in self.stops],
                }
