export const ticksPerSecond = 60;
