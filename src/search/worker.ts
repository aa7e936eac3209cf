import { findGame } from '../games/registry.js';
import { serveTasks } from './worker-loop.js';

serveTasks(findGame);
