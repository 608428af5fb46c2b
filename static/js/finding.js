// A browser plays sound only after a tap, so a discovery is heard when its outcome arrives.
document.addEventListener("htmx:afterSwap", () => document.querySelector("#outcome[data-lucky]") && cue("found"));
