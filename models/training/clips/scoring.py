"""Greed and minimal Farkle, scored apart from the app, so that a clip's labels do not come from what they test."""

from collections import Counter

SINGLES = {"D": 100, "G": 50, "1": 100, "5": 50}
TRIPLES = {"$": 600, "G": 500, "R": 400, "Eg": 300, "Eb": 300, "D": 300, "1": 1000} | {
    str(n): n * 100 for n in range(2, 7)
}


def scoring_groups(faces: list[str]) -> list[tuple[list[str], int]]:
    """The roll's scoring dice, in the groups that can be kept, each with its points."""
    counts = Counter(faces)
    if not faces[0].isdigit() and len(faces) == 6 and len(counts) in (1, 6):
        return [(faces, 5000 if len(counts) == 1 else 1000)]
    groups: list[tuple[list[str], int]] = []
    for face, count in counts.items():
        left = count
        if face == "D" and left >= 4:
            groups, left = [*groups, ([face] * 4, 1000)], left - 4
        while left >= 3:
            groups, left = [*groups, ([face] * 3, TRIPLES[face])], left - 3
        groups += [([face], SINGLES[face])] * left if face in SINGLES else []
    return groups


def points(faces: list[str]) -> int:
    return sum(value for _, value in scoring_groups(faces))
