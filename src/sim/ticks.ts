export * from '../navigation/ticks.ts';
