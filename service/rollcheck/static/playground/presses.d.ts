export function ignoreRepeatedPresses(): void;
