// Places in plans/hatfield.png, which the page opens with.
export const LEFT_ALLEY = [65, 330];
export const RIGHT_ALLEY = [690, 170];
export const TOP_ALLEY = [480, 39];
export const ACROSS_TOP_ALLEY = [
  [480, 24],
  [480, 54],
];
