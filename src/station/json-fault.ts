export { jsonFault } from '../formats/json-fault.ts';
