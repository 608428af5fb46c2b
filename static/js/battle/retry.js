// A mistake is retried with a live battle's keys and taps.
import "./targets.js";
import { listenForKeys } from "./keys.js";

listenForKeys();
