declare module 'edmonds-blossom-fixed' {
  /** The partner of each vertex in a matching of the greatest weight, or -1 for none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    matchAsManyAsPossible: boolean
  ): number[]
}
