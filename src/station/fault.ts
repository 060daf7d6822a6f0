export { Fault } from '../formats/fault.ts';
