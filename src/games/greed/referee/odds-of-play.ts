/**
 * How seldom each thing happens at a table, as the log of the odds against it: 2.3 more is ten times rarer.
 * These are rates of play and of the reader, and are weighed against the fitted evidence that dice were thrown.
 */
export const RARITY = {
  /** A throw at all, against dice that were only moved. */
  aThrow: 0.5,
  /** A die that stops a second after the others of its throw. */
  aSecondLate: 3,
  /** A group of dice is uncovered at once with new faces, and it was a throw. No clue against that counts for more. */
  throwLookedPutDown: 3.5,
  throwIntoStrip: 1,
  /** A thrown die is out of the picture, hidden or not found. */
  thrownDieUnseen: 3.5,
  /** A die that has just been kept is nowhere to be seen. */
  keptDieUnseen: 2.5,
  /** The same, when it was kept earlier in the turn, or was seen to go out of sight on its own. */
  keptDieOutOfSight: 0.3,
  /** A die lies with the kept ones, and shows another face. */
  keptDieTurned: 4,
  /** A sure die too many. */
  spareDie: 3.5,
  /** A face that was read as sure is wrong. */
  misread: 5.5,
  /** One die is thrown again, with and without having looked cocked. */
  cockedThrownAgain: 0.5,
  soundThrownAgain: 3.5,
  /** The rest of the dice are thrown, to make up a roll that was short. */
  rollCompleted: 1.5,
  /** The side of the table that the arm came from is not that of the player whose throw it would be. */
  wrongSide: 3,
  /** The dice lay as they do between two throws, and then the player stuck. */
  stickAfterPickingUp: 4,
  /** Cheaper than a foul: when table and record disagree, the referee suspects itself first. */
  throwMissed: 5.2,
  foul: 6
}

/** An account that is no less likely than this, about 1 to 7, is worth a question. */
export const CLOSE_CALL = 2
/** What is in the record stands unless another account beats it by this, so that the score does not flicker. */
export const INCUMBENCY = 1
