/**
 * How seldom each thing happens at a table, as the log of the odds against it: 2.3 more is ten times rarer.
 * These are rates of play and of the reader, and are weighed against the fitted evidence that dice were thrown.
 */
export const RARITY = {
  /** Dice land just as the rules call for, and they were thrown. Dice that are only moved seldom fit so well. */
  throwOfSome: -2.5,
  /** The same, when none of them had scored. There is little else to pick those up for. */
  throwOfIdleDice: -3.3,
  throwOfAll: -1,
  /** Every die scored, and fewer than six are thrown. Far more often they are being moved aside. */
  throwOfScoringDice: 2,
  /** A die that stops a second after or before the others of its throw. */
  aSecondLate: 3,
  aSecondEarly: 6,
  /** A group of dice is uncovered at once with new faces, and it was a throw. No clue against that counts for more. */
  throwLookedPutDown: 4,
  /** The same, for one or two dice. */
  fewLookedPutDown: 4.8,
  /** The same, for two dice of which one shows a face that none had. One alone may only have been tipped over. */
  newPairLookedPutDown: 2.8,
  /** The same, for one or two dice that the arrival network plainly saw thrown. A near hand can hide all other signs. */
  fewUnderTheHand: 2,
  /** The same, if it is in two minds about them. */
  fewPerhapsThrown: 3.6,
  /** On top of those, when one of the dice may as well be a kept one that the others knocked. */
  thrownThoughPushed: 0.6,
  /** A whole set that the arrival network is in two minds about was thrown. */
  throwUnderTheHand: 0.5,
  /** A die comes from nowhere at the same moment as a throw, and is no part of it. */
  cameUnthrown: 3,
  /** A die is uncovered in one heap with a throw, or lands in the midst of it, and is no part of it. */
  leftOutOfHeap: 6,
  /** A whole set comes from under a hand, unlike this table's other throws, and it was a throw. */
  firstSlam: 3.5,
  /** At a table whose throws scatter, a whole set lies in a heap as a hand would leave it, and yet was thrown. */
  thrownIntoAHeap: 2,
  /** Six dice look put down, are all picked up at once, and yet were a roll from which some were kept. */
  keptFromAScoop: 4,
  /** Six dice look put down in one heap, and were one that was kept and five that were thrown against it. */
  keptInAHeap: 1.5,
  /** Six dice look put down, and were a roll on which the player stuck at once. Every hand-over looks like that. */
  stuckOnAHeap: 2,
  /** Dice come from under a cup further apart than it is wide. */
  slamScattered: 9,
  throwIntoStrip: 1.3,
  /** A thrown die is out of the picture, hidden or not found. */
  thrownDieUnseen: 3.5,
  /** The same, when others of a plain throw lie at the picture's edge, where a tray's wall is too. */
  thrownOverTheEdge: 0.4,
  /** A die that has just been kept is nowhere to be seen. */
  keptDieUnseen: 2.5,
  /** The same, when it was kept earlier in the turn, or was seen to go out of sight on its own. */
  keptDieOutOfSight: 0.3,
  /** A kept die that lay in view is picked up with the dice that are thrown on, and is not put back. */
  keptDieGathered: 2,
  /** A die is gathered up with those that are thrown on, is not seen to be put down before them, and yet was kept. */
  keptFromTheHand: 2.5,
  /** A die is put aside and then hidden, and the one that was kept is another that is nowhere to be seen. */
  putAsideUnkept: 2,
  /** A die is thrown out of sight, and lands on just the face of a kept die that has gone missing. */
  faceOfAMissingDie: 1.8,
  /** The die that has newly come to the kept ones is an old one that was moved, and not the one just kept. */
  oldDieMovedInstead: 1.2,
  /** At a table where kept dice are left lying, some are moved in the middle of a turn. */
  movedAgainstHabit: 2.4,
  /** At a table whose last kept dice all stayed in view, one is taken out of the picture. */
  hiddenAgainstHabit: 2,
  /** The kept dice lie together, or where they fell, and one more is put down away from them. */
  keptApart: 2.5,
  /** A die lies with the kept ones, and shows another face. */
  keptDieTurned: 4,
  /** A player keeps a small part of a combination, and throws the rest of it again. */
  combinationBrokenUp: 1.2,
  /** A sure die too many. */
  spareDie: 3.5,
  /** A sure die of the last roll has not been touched, and yet was not kept. */
  leftInTheRoll: 6,
  /** A face that was read as sure is wrong. */
  misread: 5.5,
  doubtfulMisread: 3,
  /** One die is thrown again. If it looked cocked or was missing, the screen asked for that, so it is likelier than any keep. */
  cockedThrownAgain: -5.8,
  strayThrownAgain: -1.5,
  doubtfulThrownAgain: 0.5,
  soundThrownAgain: 2,
  /** A die that looked flat falls over by itself just after the throw. It seldom looks thrown as it does so. */
  toppled: -4,
  /** The rest of the dice are thrown, to make up a roll that was short. */
  rollCompleted: 1.5,
  /** The side of the table that the arm came from is not that of the player whose throw it would be. */
  wrongSide: 4.8,
  /** The same, when that player's last throw seemed to come from there too. Either arm may have been a bystander's. */
  seatedByABystander: 1.2,
  /** A player whose side is not yet known could have thrown from anywhere. */
  unknownSide: 2.2,
  /** A player throws four or five dice on, and the arm seems to be the next player's. */
  mostFromNextSide: 2.5,
  /** With piggybacking, the unscored dice are thrown by the next player, and not by the same one. */
  takenOver: 0.7,
  /** The least that sticking on six scoring dice costs. Most throw on, so a slight lean of the arm must not decide it. */
  stickOnAllSix: 0.5,
  /** Six scoring dice are scooped up and left in a heap, and the same player then throws them on. */
  thrownOnAfterHandOver: 1.8,
  /** The same, when some of them are kept, and so would have to be turned back to their faces. */
  keptThroughAHandOver: 4,
  /** The dice lay as they do between two throws, and then the player stuck. */
  stickAfterPickingUp: 4,
  /** A throw was called foul, and the player then stuck. As likely, the camera was wrong and the throw a bust. */
  stickAfterFoul: 4.5,
  /** Cheaper than a foul: when table and record disagree, the referee suspects itself first. */
  throwMissed: 6,
  /** All six are thrown when the record says that the turn cannot have ended. */
  endOfTurnMissed: 4.2,
  /** Several dice are thrown, those that lie there are plainly the rest of the roll, and not all of them score. */
  illegalKeep: 1.5,
  foul: 6.5
}

/** A throw with this much evidence is plain. No lesser one is an illegal keep, mends a roll, or casts doubt on an earlier face. */
export const PLAIN_THROW = 3
/** A throw that has scored nothing is worth a question if it is no less likely than this, about 1 to 7. */
export const CLOSE_CALL = 2
/** Another reading of a play that is on the screen is worth one at about 1 to 4. */
export const CLOSE_RIVAL = 1.5
/** The same at about 1 to 20, if a die that passes for kept was thrown. Under a near hand, one can look surely put down. */
export const CLOSE_TO_THROWN = 3
/** What is in the record stands unless another account beats it by this, so that the score does not flicker. */
export const INCUMBENCY = 1
